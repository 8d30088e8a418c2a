"""The app, and the one signal that it listens to."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out
from django.http import HttpRequest


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # A signal, because the admin has a log-out of its own.
        user_logged_out.connect(close_sockets)


def close_sockets(request: HttpRequest, **_: Any) -> None:
    from games.services.versions import announce_log_out

    if request.session.session_key:
        announce_log_out(request.session.session_key)
