"""Taking a deleted account's text out of SQLite's files.

`secure_delete` zeroes the rows. That leaves their old pages in the WAL until it is truncated, and
stray copies, from when a row moved between pages, until a VACUUM.
"""

import logging
import time
from contextlib import closing
from typing import Any

from django.db import OperationalError, connection, transaction

logger = logging.getLogger(__name__)

VACUUM_DUE, VACUUMING, VACUUMED = 0, 1, 2
"""Kept in the file's `user_version`, which is 0 in a database from 0.1.0."""
TRIES = 20
PAUSE = 0.05


def erase_deleted_user(**_: Any) -> None:
    if connection.vendor == "sqlite":
        _pragma(f"user_version={VACUUM_DUE}")
        transaction.on_commit(truncate_wal, robust=True)


def truncate_wal() -> None:
    """Give up if a long read, such as a backup, still needs it. Housekeeping tries again."""
    with closing(connection.copy()) as own, own.cursor() as cursor:
        # TRUNCATE keeps writers out, so it must neither wait for readers nor have much to copy.
        cursor.execute("PRAGMA busy_timeout=0")
        for _ in range(TRIES):
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
            busy, _, _ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not busy:
                return
            time.sleep(PAUSE)


def finish_erasing(*, may_vacuum: bool) -> None:
    """Every write waits for a VACUUM, so it is for when nobody is playing."""
    if connection.vendor != "sqlite":
        return
    try:
        if may_vacuum and _pragma("user_version") != (VACUUMED,):
            _vacuum()
        truncate_wal()
    except OperationalError as error:
        # A VACUUM needs more room on the disk than games do.
        logger.warning("Erasing deleted text is put off: %s", error)


def _vacuum() -> None:
    _pragma(f"user_version={VACUUMING}")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    with transaction.atomic():
        # Unless someone has been deleted since.
        if _pragma("user_version") == (VACUUMING,):
            _pragma(f"user_version={VACUUMED}")


def _pragma(pragma: str) -> Any:
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {pragma}").fetchone()
