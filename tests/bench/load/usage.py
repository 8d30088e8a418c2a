"""A process's own CPU time and memory, as Linux counts them."""

import os
import resource
from pathlib import Path

from tests.bench.load import Failed

SPARE_FILES = 200


def cpu_seconds(pid):
    """User and system time, over all its threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def cpu_with_children(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(map(cpu_seconds, [pid, *children]))


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()


def require_proc():
    if not Path("/proc/self/statm").exists():
        raise Failed("This benchmark reads CPU time and memory from /proc, so it needs Linux.")


def allow_sockets(count):
    """Raise the limit on open files, for this process and the servers that it starts."""
    needed = count + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < needed:
        raise Failed(f"This needs {needed} open files, and `ulimit -Hn` allows {hard}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))
