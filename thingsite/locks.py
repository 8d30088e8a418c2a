"""Locks on files, which the system lets go of when a process ends in any way."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks


@contextmanager
def setting_up(folder: Path) -> Iterator[None]:
    """Wait until no other process is setting this data folder up."""
    with (folder / "setup.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


@contextmanager
def serving(folder: Path) -> Iterator[bool]:
    """Say whether this is the only process that serves from this data folder."""
    with (folder / "serve.lock").open("a") as file:
        yield locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
