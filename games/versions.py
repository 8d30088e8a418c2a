"""Raising a night's version, and telling every process about it."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Protocol

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import F

from games.models import Night
from games.models.nights import NightQuerySet
from games.sql import write_version

logger = logging.getLogger(__name__)

NOTICES = "nights"
"""The channel-layer group that has one listener in each process."""
PATIENCE_SECONDS = 1
Versions = dict[int, int]
"""By night."""

_kept: ContextVar[Versions | None] = ContextVar("kept", default=None)


class Snapshot(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def version(self) -> int: ...


class Stale(Exception):
    """The night has changed since this snapshot of it was taken."""


def bump_version(night: Snapshot, *, state_only: bool = False) -> int:
    """Take the night's next version, unless someone else already has.

    `state_only` promises that nothing but the match's state is going to change.
    """
    version = night.version + 1
    if not write_version(night.id, version, state_only=state_only):
        raise Stale
    _announce({night.id: version})
    return version


@transaction.atomic(savepoint=False)
def refresh_nights(nights: NightQuerySet) -> None:
    """Make the rooms of these nights load again, because something that they show has changed."""
    found = Night.objects.filter(pk__in=nights.open().values("pk"))
    # In the order in which every writer locks them.
    locked = found.select_for_update(no_key=True).order_by("pk").values_list("pk", "version")
    if raised := {night: version + 1 for night, version in locked}:
        after = F("version") + 1
        Night.objects.filter(pk__in=raised).update(version=after, reload_version=after)
        _announce(raised)


def latest(nights: Collection[int]) -> Versions:
    return dict(Night.objects.filter(pk__in=nights).values_list("pk", "version"))


@contextmanager
def keep_notices() -> Iterator[Versions]:
    """Gather the versions that are committed meanwhile, for the caller to announce."""
    kept: Versions = {}
    token = _kept.set(kept)
    try:
        yield kept
    finally:
        _kept.reset(token)


def announce_log_out(session: str) -> None:
    _send({"type": "log_out", "session": session})


def notice_of(versions: Versions) -> dict[str, object]:
    return {"type": "notice", "at": list(versions.items())}


async def publish(notice: dict[str, object]) -> None:
    layer = get_channel_layer()
    assert layer
    async with asyncio.timeout(PATIENCE_SECONDS):
        await layer.group_send(NOTICES, notice)


def _announce(versions: Versions) -> None:
    if (kept := _kept.get()) is not None:
        transaction.on_commit(partial(kept.update, versions))
    elif versions:
        transaction.on_commit(partial(_send, notice_of(versions)))


def _send(notice: dict[str, object]) -> None:
    try:
        async_to_sync(publish)(notice)
    except Exception as error:
        # The change is made, and each process's regular check will find it.
        logger.warning("A notice was lost: %r", error)
