"""The app, and the signals that it listens to."""

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_delete

from thingsite.sqlite.erasure import erase_deleted_user


class ThingsiteConfig(AppConfig):
    name = "thingsite"

    def ready(self) -> None:
        post_delete.connect(erase_deleted_user, sender=settings.AUTH_USER_MODEL)
