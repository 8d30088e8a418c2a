"""A server that runs inside the probe, and what can be measured of it."""

import asyncio
import json
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from tests.bench.load import Failed
from tests.bench.load.usage import cpu_seconds, resident_bytes
from tests.bench.proxy import LOOPBACK
from tests.support.server import MANAGE, Server


class Sample(NamedTuple):
    minute: float
    megabytes: float
    threads: int
    files: int
    cpu_seconds: float


class ProbedServer(Server):
    def launch(self):
        serve = ["serve", "--host", LOOPBACK, "--port", str(self.port)]
        with (self.folder / "errors.log").open("a") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", f"{__package__}.probe", *serve],
                cwd=MANAGE.parent,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )

    def sample(self, began):
        pid = self.process.pid
        threads, files = (
            len(list(Path(f"/proc/{pid}/{each}").iterdir())) for each in ("task", "fd")
        )
        minute = (monotonic() - began) / 60
        return Sample(minute, resident_bytes(pid) / 1e6, threads, files, cpu_seconds(pid))

    async def census(self):
        """What it holds for sockets, and its asyncio tasks. This collects its garbage first."""
        self.process.send_signal(signal.SIGUSR1)
        lines = (line for line in self.process.stdout if line.startswith("{"))
        try:
            counts = json.loads(await asyncio.wait_for(asyncio.to_thread(next, lines, ""), 60))
        except (TimeoutError, ValueError):
            raise Failed(f"The server gave no count of what it holds.\n{self.errors}") from None
        return counts["held"], Counter(counts["tasks"])
