"""The two loads, each put on both servers. Each returns its figures by server."""

import asyncio
import gc
from contextlib import ExitStack, asynccontextmanager

from tests.bench.load import Failed, peer, site
from tests.bench.load.crowd import Crowd

SERVERS = {"ours": site, "peer": peer}
ROUND_SECONDS = 2
"""Well within a last call, so that no clock runs out during the other server's round."""
MOVE_EVERY = 3
OUR_WARM_UP, PEER_WARM_UP = 50, 2500
"""Uncounted moves. Node's compiler takes about 2,000 to bring the peer up to speed."""


def flat_out(table_count, rounds):
    with ExitStack() as stack:
        crowds = {
            key: Crowd(*stack.enter_context(server.serve(table_count + 1)))
            for key, server in SERVERS.items()
        }
        return asyncio.run(_alternate(crowds, table_count, rounds))


def paced(table_count, seconds):
    """One server after the other, since these tables can't stand still for that long."""
    figures = {}
    for key, server in SERVERS.items():
        with server.serve(table_count + 1) as (pid, tables):
            figures[key] = asyncio.run(_pace(Crowd(pid, tables), table_count, seconds))
    return figures


async def _alternate(crowds, table_count, rounds):
    ours, theirs = crowds.values()
    async with _seated([theirs, ours], table_count, 2 * (rounds + 1) * ROUND_SECONDS):
        for crowd, moves in (theirs, PEER_WARM_UP), (ours, OUR_WARM_UP):
            # Flat out, a heap grows with the garbage, which would swamp so few sockets.
            crowd.weigh()
            await crowd.spread_out()
            await crowd.warm_up(moves)
        for crowd in theirs, ours:
            crowd.start_counting()
        for _ in range(rounds):
            for crowd in theirs, ours:
                await crowd.play(ROUND_SECONDS)
        return {key: crowd.figures() for key, crowd in crowds.items()}


async def _pace(crowd, table_count, seconds):
    async with _seated([crowd], table_count, MOVE_EVERY + seconds):
        await crowd.spread_out()
        await crowd.play(MOVE_EVERY, every=MOVE_EVERY)
        crowd.start_counting()
        await crowd.play(seconds, every=MOVE_EVERY)
        crowd.weigh()
        return crowd.figures()


@asynccontextmanager
async def _seated(crowds, table_count, playing_seconds):
    limit = 120 + 2 * table_count + 2 * playing_seconds
    try:
        async with asyncio.timeout(limit), asyncio.TaskGroup() as tasks:
            try:
                for crowd in crowds:
                    await crowd.sit_down(tasks)
                # A full collection over thousands of clients would be timed as the server's delay.
                gc.freeze()
                yield
            finally:
                gc.unfreeze()
                for crowd in crowds:
                    crowd.leave()
    except TimeoutError:
        raise Failed(f"Gave up after {limit} s.") from None
    except ExceptionGroup as group:
        first = group
        while isinstance(first, ExceptionGroup):
            first = first.exceptions[0]
        if isinstance(first, Failed):
            raise first from None
        raise
