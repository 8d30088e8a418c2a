"""Copying a site out of SQLite and into it, and working on such a copy."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from thingsite.backups.archive import BackupError
from thingsite.management.database import is_damage


class Damaged(BackupError):
    def __init__(self) -> None:
        super().__init__("the site's database is damaged")


def copy_out(copy: Path) -> None:
    # One read transaction, for which no write waits in WAL mode. Unlike a copy of the pages, it
    # leaves behind the free ones, which may still hold what a deleted account typed.
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(copy)])


def copy_in(copy: Path) -> None:
    # One write transaction. A file moved into place would be spoilt by the old one's WAL.
    connection.ensure_connection()
    with connection.wrap_database_errors, closing(sqlite3.connect(copy)) as source:
        source.backup(connection.connection, progress=_give_up_if_locked)
    connection.close()


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """The connection has already waited for its timeout, and Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


@contextmanager
def using_copy(copy: Path) -> Iterator[BaseDatabaseWrapper]:
    """Make the copy this thread's database, so that no migration or signal can reach the site's."""
    # A copy that a crash interrupts is thrown away.
    pragmas = "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"
    config = {"ENGINE": "thingsite.sqlite", "NAME": copy, "OPTIONS": {"init_command": pragmas}}
    database = ConnectionHandler({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    with using(database):
        try:
            yield database
        finally:
            database.close()


@contextmanager
def using(database: BaseDatabaseWrapper) -> Iterator[None]:
    before, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], database
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = before
        ContentType.objects.clear_cache()


def check_integrity() -> None:
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged


@contextmanager
def noticing_damage() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        if is_damage(error):
            raise Damaged from error
        raise


@contextmanager
def set_aside(folder: Path) -> Iterator[None]:
    """Move the database's files into a new folder, and back again if what follows fails."""
    connection.close()
    files = [Path(f"{connection.settings_dict['NAME']}{end}") for end in ("", "-wal", "-shm")]
    folder.mkdir(mode=0o700)
    for file in filter(Path.exists, files):
        file.rename(folder / file.name)
    try:
        yield
    except BaseException:
        connection.close()
        for file in files:
            file.unlink(missing_ok=True)
            if (folder / file.name).exists():
                (folder / file.name).rename(file)
        folder.rmdir()
        raise
