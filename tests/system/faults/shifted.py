"""`manage.py` on a machine whose clock is CLOCK_SHIFT seconds ahead. SIGUSR1 adds CLOCK_JUMP."""

import os
import runpy
import signal
import time
from datetime import datetime

from django.utils import timezone

from tests.support.server import MANAGE

shift, real_time = float(os.environ.get("CLOCK_SHIFT", 0)), time.time


class Calendar(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime.fromtimestamp(time.time(), tz)


def jump(*_):
    global shift
    shift += float(os.environ["CLOCK_JUMP"])


if __name__ == "__main__":
    time.time, timezone.datetime = lambda: real_time() + shift, Calendar
    signal.signal(signal.SIGUSR1, jump)
    runpy.run_path(str(MANAGE), run_name="__main__")
