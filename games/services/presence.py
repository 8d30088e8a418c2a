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
    present: frozenset[int]
    last_seen: Millis | None
    """The newest of the fresh stamps."""


def stamp(attendees: Collection[int], now: Millis) -> None:
    Attendee.objects.filter(pk__in=attendees).update(seen_at=moment(now))


def pulses(nights: Collection[int], now: Millis) -> dict[int, Pulse]:
    """Each night's version, and the users with a fresh stamp there."""
    seen: dict[int, dict[int, Millis]] = defaultdict(dict)
    fresh = Attendee.objects.filter(night__in=nights, seen_at__gt=moment(now - FRESH_FOR))
    for night, user, seen_at in fresh.values_list("night", "user", "seen_at"):
        seen[night][user] = millis(seen_at)
    versions = Night.objects.filter(pk__in=nights).values_list("pk", "version")
    return {
        night: Pulse(version, frozenset(seen[night]), max(seen[night].values(), default=None))
        for night, version in versions
    }
