"""The time, and timers. Tests pass a clock of their own."""

import asyncio
import time
from collections.abc import Callable

from games.rules.pace import SECOND, Millis


class Clock:
    def __init__(self) -> None:
        self.started = self.now()

    def now(self) -> Millis:
        return round(time.time() * SECOND)

    def monotonic(self) -> Millis:
        return round(time.monotonic() * SECOND)

    def call_at(self, moment: Millis, callback: Callable[[], object]) -> Callable[[], None]:
        """Set a timer, and return the function that cancels it."""
        delay = (moment - self.now()) / SECOND
        return asyncio.get_running_loop().call_later(delay, callback).cancel


class Alarm:
    """One timer that can be moved."""

    def __init__(self, clock: Clock, ring: Callable[[], object]) -> None:
        self._clock, self._ring = clock, ring
        self._due: Millis | None = None
        self._cancel: Callable[[], None] = lambda: None

    def set(self, due: Millis | None) -> None:
        if due != self._due:
            self._cancel()
            self._due = due
            if due is not None:
                self._cancel = self._clock.call_at(due, self._go_off)

    def _go_off(self) -> None:
        self._due = None
        self._ring()
