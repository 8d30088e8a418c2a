"""Measuring a race, on this process's monotonic clock."""

from collections import deque

from games.live.clock import Clock
from games.rules.pace import SECOND, Millis
from games.rules.races import FIRST_TRIPS, LATENCY_LIMIT, Race

RECENT_TRIPS = 6
DEAD_AFTER = 9 * SECOND
"""How long a ping may go unanswered: a little less than the time until the next."""


class Latency:
    """One socket's recent round trips."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._trips: deque[Millis] = deque(maxlen=RECENT_TRIPS)
        self._pinged_at: Millis | None = None

    @property
    def round_trip(self) -> Millis:
        return min(self._trips, default=0)

    @property
    def is_new(self) -> bool:
        return len(self._trips) < FIRST_TRIPS

    @property
    def is_dead(self) -> bool:
        sent = self._pinged_at
        return sent is not None and self._clock.monotonic() - sent >= DEAD_AFTER

    def start_trip(self) -> bool:
        """Whether to send a ping. With two under way, a pong could be matched to the later one."""
        if self._pinged_at is not None:
            return False
        self._pinged_at = self._clock.monotonic()
        return True

    def end_trip(self) -> None:
        if self._pinged_at is not None:
            self._trips.append(self._clock.monotonic() - self._pinged_at)
            self._pinged_at = None


class Stopwatch:
    """Runs from when a room first sent the current race, so a reconnect never restarts it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._race: Race | None = None
        self._sent_at: Millis = 0

    def start(self, race: Race | None) -> None:
        if race != self._race:
            self._race, self._sent_at = race, self._clock.monotonic()

    def take_over(self, race: Race | None) -> None:
        """Time a race that began before this room was loaded."""
        if race and race != self._race:
            self.start(race)
            self._sent_at -= max(0, self._clock.now() - race.started)

    @property
    def head_start(self) -> Millis:
        """How much longer the current race may take to reach the slowest phone."""
        return max(0, LATENCY_LIMIT - self.read(self._clock.monotonic())) if self._race else 0

    def read(self, received_at: Millis) -> Millis:
        return max(0, received_at - self._sent_at)
