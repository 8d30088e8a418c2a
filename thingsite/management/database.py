"""Getting the database ready, while other processes may be using it or starting too."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from games.services.decks.site import load_site_decks
from thingsite import locks


def prepare_database() -> None:
    """The first step of every command that has to work on a fresh data folder."""
    with _in_one_line(), _setting_up():
        call_command("migrate", verbosity=0)
        load_site_decks()


@contextmanager
def right_to_serve() -> Iterator[None]:
    """Refuse to start beside a process with which this one could not share the work."""
    with ExitStack() as held:
        with _in_one_line():
            if objection := held.enter_context(_serving()):
                raise CommandError(objection)
        yield


def _setting_up() -> AbstractContextManager[None]:
    if connection.vendor == "sqlite":
        return locks.setting_up(settings.DATA_DIR)
    # psycopg is an extra.
    from thingsite.postgresql.locks import setting_up

    return setting_up()


@contextmanager
def _serving() -> Iterator[str | None]:
    if connection.vendor == "sqlite":
        taken = (
            f"Another process is serving from {settings.DATA_DIR}, and SQLite can have only one. "
            "Stop it first, or set DATABASE_URL and REDIS_URL to run several."
        )
        with locks.serving(settings.DATA_DIR) as is_alone:
            yield None if is_alone else taken
    else:
        from thingsite.postgresql.locks import serving

        with serving(alone=not settings.USES_REDIS) as objection:
            yield objection


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, OSError) as error:
        database, reason = connection.settings_dict["NAME"], str(error).partition("\n")[0]
        raise CommandError(f"The database {database} can't be used ({reason}).") from error
