"""Caps on a process's memory and time. They are safety nets, far above what a test needs."""

import os
import resource
from contextlib import contextmanager
from pathlib import Path

MEGABYTE = 2**20
MORE_MEMORY = 400 * MEGABYTE
MORE_SECONDS = 60


@contextmanager
def capped(pid="self"):
    """Past its time the process is killed, since no exception can stop a pattern or a sort."""
    if not hasattr(resource, "prlimit"):
        yield
        return
    stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds, memory = (int(stat[11]) + int(stat[12])) // os.sysconf("SC_CLK_TCK"), int(stat[20])
    caps = {resource.RLIMIT_AS: memory + MORE_MEMORY, resource.RLIMIT_CPU: seconds + MORE_SECONDS}
    process = 0 if pid == "self" else pid
    before = {kind: resource.prlimit(process, kind) for kind in caps}
    try:
        for kind, cap in caps.items():
            resource.prlimit(process, kind, (cap, before[kind][1]))
        yield
    finally:
        for kind, limits in before.items():
            resource.prlimit(process, kind, limits)
