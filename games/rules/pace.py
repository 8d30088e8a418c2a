"""How long each wait lasts, at each pace."""

from enum import StrEnum

from msgspec import Struct

Millis = int

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE


class Pace(StrEnum):
    STANDARD = "standard"
    RELAXED = "relaxed"
    NO_TIMERS = "no_timers"

    def window(self, seconds: float) -> Millis:
        """A short wait that runs at every pace."""
        return round(seconds * SECOND * (3 if self is Pace.RELAXED else 1))

    def timer(self, seconds: float) -> Millis | None:
        """Time to think, which is endless with no timers."""
        return None if self is Pace.NO_TIMERS else self.window(seconds)


class Wait(Struct, frozen=True):
    """What a table is waiting for."""

    name: str
    """Differs from one wait to the next, so that a Skip tapped twice skips once."""
    since: Millis
    ends: Millis | None
    grace: Millis = 0
    """How much longer it lasts than it shows, for what is still on its way."""


def after(start: Millis, length: Millis | None) -> Millis | None:
    return None if length is None else start + length


def latest(*moments: Millis | None) -> Millis | None:
    """The last of some moments, where None is never."""
    known = [moment for moment in moments if moment is not None]
    return max(known) if len(known) == len(moments) else None
