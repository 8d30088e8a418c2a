"""How long moves take at paced tables, alone and beside log-ins, imports and slow pages."""

import argparse
import asyncio
import gc
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from multiprocessing import get_context
from time import perf_counter

from tests.bench.load import run_benchmark, usage
from tests.bench.load.__main__ import between
from tests.bench.load.crowd import Crowd
from tests.bench.load.site import SiteTable
from tests.bench.load.table import SEATS
from tests.bench.neighbours import chores
from tests.bench.pages import SIZES
from tests.bench.sites import seated, serving

MOVE_EVERY = 0.5
CASES = {
    "alone": ("Alone", None),
    "log_ins": (f"{chores.BURST} log-ins at once", chores.log_in_together),
    "csv": ("Importing 5,000 cards, CSV", partial(chores.import_file, "csv")),
    "xlsx": ("Importing 5,000 cards, Excel", partial(chores.import_file, "xlsx")),
    "copy": ("Copying and deleting them", chores.copy_and_delete),
    "slow_pages": ("The slowest pages", chores.read_slow_pages),
}
COLUMNS = {
    "moves": "Moves",
    "p50_ms": "p50, ms",
    "p99_ms": "p99, ms",
    "max_ms": "Max, ms",
    "chore_seconds": "Chore, s",
}


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.neighbours", description=__doc__)
    add = parser.add_argument
    add("--only", choices=CASES, action="append", help="one case, and may be repeated")
    add("--tables", type=between(1, 500), default=25, help=f"each moving every {MOVE_EVERY} s")
    add("--seconds", type=between(1, 60), default=8, help="the least that a case lasts")
    add("--size", choices=SIZES, default="small", help="of the crowd on the site")
    add("--json", action="store_true", help="end with the figures as a line of JSON")
    return parser.parse_args()


async def keep_moving(table, delay, times, over):
    due = perf_counter() + delay
    while True:
        await asyncio.sleep(due - perf_counter())
        if over.is_set():
            return
        times.append((await table.move()).seconds)
        due = max(due + MOVE_EVERY, perf_counter())


async def play_beside(chore, tables, seconds):
    """The chore is done over and over, and the tables move until it has finished."""
    times, over, repeats, began = [], asyncio.Event(), 0, perf_counter()
    async with asyncio.TaskGroup() as tasks:
        for number, table in enumerate(tables):
            tasks.create_task(keep_moving(table, MOVE_EVERY * number / len(tables), times, over))
        while (elapsed := perf_counter() - began) < seconds:
            await (chore() if chore else asyncio.sleep(seconds))
            repeats += 1
        over.set()
    times.sort()
    shares = {"p50_ms": 0.5, "p99_ms": 0.99, "max_ms": 1}
    return {
        "moves": len(times),
        **{key: round(1000 * times[ceil(at * len(times)) - 1], 1) for key, at in shares.items()},
        "chore_seconds": round(elapsed / repeats, 1) if chore else None,
    }


async def play(server, scene, options, visitors):
    tables = [SiteTable(n, server.port, **night) for n, night in enumerate(scene["nights"])]
    results, loop = {}, asyncio.get_running_loop()
    async with seated(tables):
        await Crowd(server.process.pid, [None, *tables]).spread_out()
        gc.freeze()
        print(f"{'':30}{''.join(f'{title:>10}' for title in COLUMNS.values())}")
        for key in options.only or CASES:
            title, chore = CASES[key]
            chore = chore and partial(loop.run_in_executor, visitors, chore, server.port, scene)
            results[key] = found = await play_beside(chore, tables, options.seconds)
            cells = "".join(f"{found[column] or '-':>10}" for column in COLUMNS)
            print(f"{title:30}{cells}", flush=True)
    return results


def run(options):
    usage.allow_sockets(SEATS * options.tables + chores.BURST)
    site = serving("tests.bench.neighbours.scene", options.tables, size=options.size)
    # In a process of their own, so that the visitors never delay the tables' clients.
    with ProcessPoolExecutor(1, get_context("spawn")) as visitors, site as (server, scene):
        visitors.submit(chores.Browser(server.port).get, "/").result()
        results = asyncio.run(play(server, scene, options, visitors))
    if options.json:
        print(json.dumps({"tables": options.tables, "move_every": MOVE_EVERY, **results}))


if __name__ == "__main__":
    run_benchmark(lambda: run(read_options()))
