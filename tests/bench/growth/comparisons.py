"""Each comparison plays a small and a large case, move for move, and returns their two bills."""

import asyncio
from contextlib import ExitStack
from itertools import chain

from tests.bench.growth.tables import EndlessTable, Meter, MeteredTable, start_bill, take_turns
from tests.bench.load import Failed
from tests.bench.sites import seated, serving

SCENE = "tests.bench.growth.scene"
TABLES, ENDLESS_TABLES = 4, 2
"""On each side."""
EARLY, LATE, EITHER_SIDE = 100, 1000, 50


def lengths():
    """Young and old matches share a server, so that only their age differs."""
    with serving(SCENE, 2 * ENDLESS_TABLES, "built_in") as (server, nights):
        tables = _tables(EndlessTable, server, nights)
        return asyncio.run(_play_on(tables[::2], tables[1::2]))


def whole_games(games, decks, sizes=(None, None)):
    """A server for each side, with its own deck and its own crowd."""
    with ExitStack() as stack:
        sides = [
            _tables(MeteredTable, *stack.enter_context(serving(SCENE, TABLES, deck, size=size)))
            for deck, size in zip(decks, sizes, strict=True)
        ]
        return asyncio.run(_play_games(*sides, games))


def _tables(kind, server, nights):
    meter = Meter(server.process.pid)
    return [kind(meter, number, server.port, **night) for number, night in enumerate(nights)]


def _alternately(small, large):
    return list(chain(*zip(small, large, strict=True)))


async def _play_on(young, old):
    tables = _alternately(young, old)
    middle = dict.fromkeys(young, EARLY) | dict.fromkeys(old, LATE)
    async with seated(tables):
        await take_turns(old, lambda table: table.moves >= LATE - EARLY)
        await take_turns(tables, lambda table: table.moves >= middle[table] - EITHER_SIDE)
        bills = start_bill(young), start_bill(old)
        await take_turns(tables, lambda table: table.moves >= middle[table] + EITHER_SIDE)
    if any(table.games for table in tables):
        raise Failed("A match that was meant to go on and on has ended.")
    return bills


async def _play_games(small, large, games):
    tables = _alternately(small, large)
    async with seated(tables):
        # What a server loads on first use is no part of a move's cost.
        await take_turns([small[0], large[0]], lambda table: table.games == 1, hurry=True)
        small[0].games = large[0].games = 0
        bills = start_bill(small), start_bill(large)
        await take_turns(tables, lambda table: table.games == games)
    return bills
