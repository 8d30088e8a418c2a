"""The first step of every command that has to work on a fresh data folder."""

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError

from games.services.decks import load_site_decks


def prepare_database() -> None:
    try:
        call_command("migrate", verbosity=0)
        load_site_decks()
    except DatabaseError as error:
        database = settings.DATABASES["default"]["NAME"]
        raise CommandError(f"The database {database} can't be used ({error}).") from error
