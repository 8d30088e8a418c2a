"""Setting the process up for thousands of sockets, and for moves that share it with pages."""

import gc
import sys
from contextlib import suppress

COLLECT_AFTER = 10_000
"""New objects. Python's 700 makes each move's short-lived ones pay for several collections."""
SWITCH_SECONDS = 0.005


def tune_process() -> None:
    # What has been loaded so far lives for good, so no collection need look at it.
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER)
    sys.setswitchinterval(SWITCH_SECONDS)
    if sys.platform != "win32":
        import resource

        # The usual soft limit of 1,024 open files would be 170 tables.
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 2**20), hard))
