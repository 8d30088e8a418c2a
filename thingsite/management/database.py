"""Getting the database ready, while other processes may be using it or starting too."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader

from games.decks.site_decks import load_site_decks
from thingsite import environment, locks

SCANNED_UP_TO = 50 * 2**20
"""Bytes. Reading all of a larger SQLite file would hold up a restart."""
DAMAGED = "Restore a backup, or move the file away to start an empty site."


def prepare_database(*, scan: bool = False) -> None:
    """The first step of every command that has to work on a fresh data folder."""
    with in_one_line(), locks.migrating():
        if connection.vendor == "sqlite":
            _check_file(Path(connection.settings_dict["NAME"]), scan)
        else:
            _check_encoding()
        if unknown := unknown_migrations(connection):
            raise _unusable(
                f"this release doesn't know its migration {unknown[0]}",
                "It is from a newer Thingsite, or another program. "
                "Upgrade, or restore a backup that this release made.",
            )
        _undo_unfinished_first_start()
        call_command("migrate", verbosity=0)
        load_site_decks()


@contextmanager
def right_to_serve() -> Iterator[None]:
    """Refuse to start beside a process with which this one could not share the work."""
    with ExitStack() as held:
        with in_one_line():
            if objection := held.enter_context(locks.serving()):
                raise CommandError(objection)
        yield


def unknown_migrations(database: BaseDatabaseWrapper) -> list[str]:
    loader = MigrationLoader(database)
    replaced = (key for each in loader.disk_migrations.values() for key in each.replaces)
    unknown = set(loader.applied_migrations) - {*loader.disk_migrations, *replaced}
    return sorted(f"{app}.{name}" for app, name in unknown)


@contextmanager
def in_one_line() -> Iterator[None]:
    try:
        with environment.using(settings.DATA_DIR):
            yield
    except DatabaseError as error:
        advice = DAMAGED if is_damage(error) else ""
        raise _unusable(str(error).partition("\n")[0], advice) from error


def is_damage(error: DatabaseError) -> bool:
    code: str = getattr(error.__cause__, "sqlite_errorname", "")
    return code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _check_file(file: Path, scan: bool) -> None:
    # Opening a read-only file would leave read-only companions, which outlast the cure.
    for ending in ("", "-wal", "-shm"):
        environment.require_writable(Path(f"{file}{ending}"))
    with connection.cursor() as cursor:
        if scan and file.stat().st_size <= SCANNED_UP_TO:
            cursor.execute("PRAGMA quick_check(1)")
            if cursor.fetchone() != ("ok",):
                raise _unusable("some of it is damaged", DAMAGED)


def _undo_unfinished_first_start() -> None:
    """A killed 0.1.0 could leave a migration made but not recorded, and never a row of data."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs() if app.models))
    tables = [name for name in connection.introspection.table_names() if name.startswith(prefixes)]
    # Content types are the first table to be made, and are filled once the last has been.
    if ContentType._meta.db_table not in tables or ContentType.objects.exists():
        return
    with connection.schema_editor() as editor, connection.cursor() as cursor:
        for table in set(tables) - {"django_migrations"}:
            cursor.execute(f"SELECT 1 FROM {editor.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                return
        for table in tables:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _check_encoding() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        [encoding] = cursor.fetchone()
    if encoding != "UTF8":
        raise _unusable(f"its encoding is {encoding}", "Create it again with --encoding UTF8.")


def _unusable(reason: str, advice: str) -> CommandError:
    database = connection.settings_dict["NAME"]
    return CommandError(f"The database {database} can't be used ({reason}). {advice}".strip())
