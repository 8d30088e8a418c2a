"""How many messages one socket may send."""

from games.live.clock import Clock
from games.rules.pace import SECOND

MESSAGES_A_SECOND = 20
BURST = 2 * MESSAGES_A_SECOND
"""A phone that has been out of range delivers its taps all at once."""


class MessageThrottle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._left: float = BURST
        self._counted_at = clock.monotonic()
        self.refused = 0
        """Messages in a row that were over it."""

    def spend(self) -> bool:
        now = self._clock.monotonic()
        earned = (now - self._counted_at) / SECOND * MESSAGES_A_SECOND
        self._left, self._counted_at = min(BURST, self._left + earned), now
        if self._left < 1:
            self.refused += 1
            return False
        self._left, self.refused = self._left - 1, 0
        return True
