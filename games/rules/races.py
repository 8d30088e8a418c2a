"""Races are decided by reaction, not by connection."""

import math

from msgspec import Struct

from games.rules.basics import Tagged
from games.rules.pace import Millis

QUICKEST: Millis = 120
PAINT_ALLOWANCE: Millis = 140
"""For drawing the card, and for a round trip that was slower than the line's best."""
FIRST_TRIPS = 3
"""How many round trips are measured as soon as a socket opens."""
LATENCY_LIMIT: Millis = 500
"""The most that a call's time can be corrected by, and so how long a race waits for it."""


class Race(Struct, frozen=True):
    """What is on the table to react to."""

    number: int
    started: Millis


class Reaction(Tagged, frozen=True):
    """An action that is timed. The room sets `time`, whatever the browser put there."""

    race: int
    time: Millis = 0


def reaction_time(reported: float | None, measured: Millis, round_trip: Millis) -> Millis:
    """What the browser reported, as far as the server's own measurement bears it out."""
    if reported is None or not math.isfinite(reported) or reported < 0:
        reported = measured
    earliest = measured - min(round_trip + PAINT_ALLOWANCE, LATENCY_LIMIT)
    return max(QUICKEST, round(min(max(reported, earliest), measured)))
