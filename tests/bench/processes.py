"""What a move costs on PostgreSQL and Redis, as each table is split over more processes."""

import argparse
import asyncio
import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.load import Failed, run_benchmark, usage
from tests.bench.load.__main__ import between
from tests.bench.load.crowd import Crowd
from tests.bench.load.site import SiteTable
from tests.bench.load.table import SEATS
from tests.bench.sites import seated
from tests.support.backends import Postgres, Redis
from tests.support.server import MANAGE, Server, environment

TABLES = 12


class SplitTable(SiteTable):
    def __init__(self, number, ports, **night):
        super().__init__(number, ports[0], **night)
        self._ports = ports

    async def join(self, seat):
        self.port = self._ports[seat % len(self._ports)]
        return await super().join(seat)


def cpu_with_children(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(map(usage.cpu_seconds, [pid, *children]))


async def play(tables, pids, seconds):
    """Each group of processes' CPU time for a move, in ms."""
    crowd = Crowd(pids["Servers"][0], [None, *tables])
    async with seated(tables):
        await crowd.spread_out()
        crowd.start_counting()
        before = {name: sum(map(cpu_with_children, group)) for name, group in pids.items()}
        await crowd.play(seconds)
        after = {name: sum(map(cpu_with_children, group)) for name, group in pids.items()}
        moves = crowd.figures()["moves"]
    return {name: 1000 * (after[name] - before[name]) / moves for name in pids}


def measure(postgres, redis, count, seconds):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        backing = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        nights = subprocess.check_output(
            [sys.executable, "-m", "tests.bench.load.nights", str(TABLES)],
            cwd=MANAGE.parent,
            env=environment(folder / "data", **backing),
            timeout=120,
        )
        servers = [Server(folder, **backing) for _ in range(count)]
        for server in servers:
            server.launch()
            stack.callback(server.kill)
            server.wait_until_ready()
        ports = [server.port for server in servers]
        tables = [SplitTable(n, ports, **night) for n, night in enumerate(json.loads(nights))]
        pids = {
            "Servers": [server.process.pid for server in servers],
            "PostgreSQL": [postgres.process.pid],
            "Redis": [redis.process.pid],
        }
        costs = asyncio.run(play(tables, pids, seconds))
        if servers[0].errors:
            raise Failed(servers[0].errors)
        return costs


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.processes", description=__doc__)
    parser.add_argument("--processes", type=between(1, SEATS), nargs="+", default=[1, 2, SEATS])
    parser.add_argument("--seconds", type=between(1, 120), default=10)
    options = parser.parse_args()
    usage.require_proc()
    with Postgres() as postgres, Redis() as redis:
        for count in options.processes:
            costs = measure(postgres, redis, count, options.seconds)
            parts = ", ".join(f"{name} {ms:.2f}" for name, ms in costs.items())
            print(f"CPU ms a move, with each table on {count}: {parts}", flush=True)


if __name__ == "__main__":
    run_benchmark(main)
