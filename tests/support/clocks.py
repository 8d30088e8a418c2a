"""Time that a test sets."""

import time
from datetime import datetime

from django.utils import timezone


class FakeClock:
    """It is never stopped or set. For that, see `games/live/machine.py`."""

    lost = 0

    def __init__(self):
        self.time = self.started = round(time.time() * 1000)
        self.timers = {}

    def now(self):
        return self.time

    monotonic = sync = now

    def start_ticking(self, on_tick):
        pass

    def stop_ticking(self):
        pass

    def call_at(self, moment, callback):
        key = object()
        self.timers[key] = (moment, callback)
        return lambda: self.timers.pop(key, None)

    def fire_next(self, until):
        due = [key for key, (moment, _) in self.timers.items() if moment <= until]
        if due:
            moment, callback = self.timers.pop(min(due, key=lambda key: self.timers[key][0]))
            self.time = max(self.time, moment)
            callback()
        return bool(due)

    def jump(self, seconds):
        """Fire all the timers of the next few seconds at once."""
        until = self.time + round(seconds * 1000)
        while self.fire_next(until):
            pass


def set_the_date(patch, clock):
    """Make Django's time follow `clock`, which gives milliseconds. `patch` is a `MonkeyPatch`."""

    class Calendar(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(clock() / 1000, tz)

    # Models hold `timezone.now` itself as a default, so it is what that reads that changes.
    patch.setattr(timezone, "datetime", Calendar)
