"""The app, and the signals that it listens to."""

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_login_failed


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import journal

        user_logged_in.connect(journal.note_log_in)
        user_login_failed.connect(journal.note_wrong_password)
