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
