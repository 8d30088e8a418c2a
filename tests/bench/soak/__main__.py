"""Tables come and go on one server, which must end no bigger and hold nothing of them."""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from random import Random
from statistics import linear_regression, mean
from tempfile import TemporaryDirectory
from time import monotonic

from tests.bench.load import Failed, run_benchmark, usage
from tests.bench.soak.server import ProbedServer
from tests.bench.soak.visits import visit
from tests.system.faults.site import running
from tests.system.faults.tables import THING_THING, seated

TABLES = 8
SAMPLES_A_MINUTE = 12
WARM_UP = 1 / 3
"""The share of the run in which caches may fill."""
JUDGED_FROM_MINUTES = 10
FLAT = 0.25
"""Megabytes a minute."""
EMPTYING_SECONDS = 150
"""A ballot keeps its room for up to 65 s after everyone has left."""


def read_minutes():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.soak", description=__doc__)
    parser.add_argument("--minutes", type=int, default=15, help="how long tables keep arriving")
    minutes = parser.parse_args().minutes
    if not 1 <= minutes <= 24 * 60:
        parser.error(f"--minutes must be from 1 to {24 * 60}")
    return minutes


async def soak(site, minutes):
    [server] = site.servers
    # The first socket starts the tasks that last as long as the process.
    async with seated(await site.open_table(THING_THING)):
        pass
    _, lasting = await once_empty(server)

    began, tally = monotonic(), Counter()
    async with asyncio.TaskGroup() as tasks:
        for number in range(TABLES):
            tasks.create_task(keep_arriving(site, Random(number), tally, began + 60 * minutes))
        samples = await watch(server, began, minutes)
    tally.update(await site.clerk("nights:totals"))
    print("\nIn all:", listed(tally))

    held, tasks = await once_empty(server, lasting)
    print("Once everyone had left:", listed(held))
    print(f"Tasks before: {listed(lasting)}. After: {listed(tasks)}.")
    complaints = [
        any(held.values()) and "Something of the tables is left.",
        tasks - lasting and "A task is left.",
        not is_flat(samples, minutes) and "Memory keeps growing.",
        site.errors and f"The server logged this:\n{site.errors}",
    ]
    if any(complaints):
        raise Failed("\n".join(filter(None, complaints)))


async def keep_arriving(site, chance, tally, until):
    await asyncio.sleep(chance.uniform(0, 10))
    while monotonic() < until:
        await visit(site, chance, tally)


async def watch(server, began, minutes):
    print("minute  memory, MB  most threads  most open files  share of a core")
    samples = [server.sample(began)]
    for minute in range(minutes):
        cpu_before = samples[-1].cpu_seconds
        for step in range(1, SAMPLES_A_MINUTE + 1):
            await asyncio.sleep(began + 60 * (minute + step / SAMPLES_A_MINUTE) - monotonic())
            samples.append(server.sample(began))
        _, megabytes, threads, files, cpu = zip(*samples[-SAMPLES_A_MINUTE:], strict=True)
        print(
            f"{minute + 1:6}  {mean(megabytes):10.1f}  {max(threads):12}  {max(files):15}"
            f"  {(cpu[-1] - cpu_before) / 60:15.2f}",
            flush=True,
        )
    return samples


async def once_empty(server, lasting=None):
    """The first count that has nothing of any table, or else the last."""
    give_up_at = monotonic() + EMPTYING_SECONDS
    while True:
        await asyncio.sleep(2)
        held, tasks = await server.census()
        is_empty = not any(held.values()) and (lasting is None or tasks <= lasting)
        if is_empty or monotonic() > give_up_at:
            return held, tasks


def is_flat(samples, minutes):
    warm = [sample for sample in samples if sample.minute >= WARM_UP * minutes]
    slope, _ = linear_regression([each.minute for each in warm], [each.megabytes for each in warm])
    print(f"Memory after warm-up: {slope:+.2f} MB a minute. Flat is under {FLAT}.")
    if minutes < JUDGED_FROM_MINUTES:
        print(f"A run of under {JUDGED_FROM_MINUTES} minutes is still warming up, so isn't judged.")
    return slope < FLAT or minutes < JUDGED_FROM_MINUTES


def listed(counts):
    return ", ".join(f"{count} {name}" for name, count in counts.items()) or "none"


async def run(minutes):
    usage.require_proc()
    with TemporaryDirectory() as folder:
        async with running(Path(folder), server_type=ProbedServer) as site:
            await soak(site, minutes)


if __name__ == "__main__":
    run_benchmark(lambda: asyncio.run(run(read_minutes())))
