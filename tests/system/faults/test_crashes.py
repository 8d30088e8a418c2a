"""SIGKILL at random moments, under load."""

import asyncio
import os
from random import Random
from time import monotonic

import pytest

from tests.support.cluster import start
from tests.support.scripted import GAMES, seated, together, until

CRASHES = int(os.environ.get("THINGSITE_CRASHES", 5))
LONGEST_RUN = 1.2
"""Seconds from the first page that a new process sends until it is killed."""


@pytest.mark.thorough
async def test_a_crash_loses_no_move_and_costs_nobody_anything(one_process):
    site, chance = one_process, Random(CRASHES)
    [server] = site.servers
    tables = [await site.open_table(game, computers=n) for game in GAMES for n in (0, 1)]

    async with seated(*tables):
        await together(table.play_on(5) for table in tables)
        began = monotonic()
        for _ in range(CRASHES):
            await asyncio.sleep(chance.uniform(0, LONGEST_RUN))
            server.kill()
            site.note_gap()
            await start(server)
            await until(lambda: any(each.socket for table in tables for each in table.players))
        seconds = (monotonic() - began) / CRASHES
        await together(table.finish() for table in tables)

    totals = await site.audit(*tables)
    assert "Traceback" not in site.errors
    print(
        f"\n{CRASHES} kills, one every {seconds:.1f} s. {totals['moves']} moves stored, "
        f"{totals['moves seen']} of them seen and none lost. {totals['games']} games finished."
    )
