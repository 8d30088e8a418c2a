"""Who has a socket open, in any process."""

from collections import defaultdict
from collections.abc import Collection

from msgspec import Struct

from games.models import Attendee, Night
from games.rules.pace import SECOND, Millis
from games.services.clock import millis, moment

STAMP_EVERY = 10 * SECOND
FRESH_FOR = 25 * SECOND
"""Long enough that a reload, or one late stamp, is not seen as a disconnection."""


class Pulse(Struct, frozen=True):
    version: int
    seen: dict[int, Millis]
    """The fresh stamps, by user."""


def stamp(attendees: Collection[int | None], now: Millis) -> None:
    Attendee.objects.filter(pk__in=filter(None, attendees)).update(seen_at=moment(now))


def pulses(nights: Collection[int], now: Millis) -> dict[int, Pulse]:
    seen: dict[int, dict[int, Millis]] = defaultdict(dict)
    fresh = Attendee.objects.filter(night__in=nights, seen_at__gt=moment(now - FRESH_FOR))
    for night, user, seen_at in fresh.exclude(user=None).values_list("night", "user", "seen_at"):
        seen[night][user] = millis(seen_at)
    versions = Night.objects.filter(pk__in=nights).values_list("pk", "version")
    return {night: Pulse(version, seen[night]) for night, version in versions}


def present(seen: dict[int, Millis], now: Millis) -> frozenset[int]:
    return frozenset(user for user, stamped in seen.items() if stamped > now - FRESH_FOR)
