"""Saying in one line why a backup or a restore failed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error

from thingsite.backups.archive import BackupError


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (BackupError, Error, OSError) as error:
        reason = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise CommandError(f"{failure}: {reason[:1].lower()}{reason[1:].rstrip('.')}.") from error
