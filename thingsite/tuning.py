"""Setting the process up for thousands of sockets, and for moves that share it with pages."""

import ctypes
import gc
import platform
import sys
import time
from contextlib import suppress
from threading import Thread

SWITCH_SECONDS = 0.001
"""How long a busy page keeps the GIL from a move, which needs it some twenty times."""
YOUNG_EVERY_SECONDS = 0.2
FULL_EVERY_SECONDS = 5
FULL_SHARE = 0.002
"""The most of the time that full collections may take."""
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call this before any thread starts.

    Each page is served by a new thread, and glibc would give threads heaps of their own, each of
    which grows to the most that it has ever held. Under the GIL they gain nothing by that.
    """
    if GLIBC:
        GLIBC.mallopt(M_ARENA_MAX, 1)


def tune_process() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    _allow_more_files()
    # What has been loaded so far lives for good, so no collection need look at it.
    gc.freeze()
    gc.disable()
    Thread(target=_collect_garbage, name="collector", daemon=True).start()


def _collect_garbage() -> None:
    """A collection stops every game. Python's own come by count, and at 500 tables last too long.

    Young objects are collected so often that there are few, and all of them only now and then.
    """
    took = 0.0
    while True:
        full_at = time.monotonic() + max(FULL_EVERY_SECONDS, took / FULL_SHARE)
        while time.monotonic() < full_at:
            time.sleep(YOUNG_EVERY_SECONDS)
            gc.collect(0)
        began = time.thread_time()
        gc.collect()
        if GLIBC:
            GLIBC.malloc_trim(0)
        took = time.thread_time() - began


def _allow_more_files() -> None:
    """The usual soft limit of 1,024 would be 170 tables."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 2**20), hard))
