"""Raising a night's version, and telling every process about it."""

import logging
from functools import partial

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import F

from games.models import Night
from games.models.nights import NightQuerySet
from games.services.snapshots import NightSnapshot

logger = logging.getLogger(__name__)

NOTICES = "nights"
"""The channel-layer group that has one listener in each process."""


class Stale(Exception):
    """The night has changed since this snapshot of it was taken."""


def claim(night: NightSnapshot) -> int:
    """Take the night's next version, unless someone else already has."""
    version = night.version + 1
    if not Night.objects.filter(pk=night.id, version=night.version).update(version=version):
        raise Stale
    _announce({night.id: version})
    return version


def touch(nights: NightQuerySet) -> None:
    """Make the rooms of these nights load again, because something that they show has changed."""
    found = Night.objects.filter(pk__in=list(nights.open().values_list("pk", flat=True)))
    found.update(version=F("version") + 1)
    _announce(dict(found.values_list("pk", "version")))


def announce_log_out(session: str) -> None:
    _send({"type": "log_out", "session": session})


def _announce(versions: dict[int, int]) -> None:
    if versions:
        transaction.on_commit(partial(_send, {"type": "notice", "at": list(versions.items())}))


def _send(notice: dict[str, object]) -> None:
    layer = get_channel_layer()
    assert layer
    try:
        async_to_sync(layer.group_send)(NOTICES, notice)
    except Exception:
        # The change is made, and each process's regular check will find it.
        logger.exception("A notice was lost")
