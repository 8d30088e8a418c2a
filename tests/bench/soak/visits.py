"""One table's visit: it arrives, plays for a while with mishaps, and leaves."""

import asyncio
from contextlib import suppress

from tests.bench.load import Failed
from tests.system.faults.players import Player
from tests.system.faults.requests import status_of
from tests.system.faults.tables import GAMES, seated

STAY_SECONDS = (20, 70)
BETWEEN_MISHAPS = (3, 12)
BETWEEN_MOVES = 0.4
LAST_GAME_SECONDS = 30
"""How long a table that means to finish its game will stay on for that."""


async def visit(site, chance, tally):
    table = await site.open_table(
        chance.choice(GAMES),
        people=chance.randint(3, 6),
        computers=chance.choice((0, 0, 1, 2)),
        pace="standard",
    )
    table.between_moves = BETWEEN_MOVES
    [port], path = table.ports, table.night.path
    for player in table.players:
        if (status := await status_of(port, path, player.session)) != 200:
            raise Failed(f"The page {path} answered {status}.")
    tvs = [Player(table, f"{path}tv/", "", port) for _ in range(chance.choice((0, 0, 1)))]

    async with seated(table, watchers=tvs):
        table.play()
        with suppress(TimeoutError):
            async with asyncio.timeout(chance.uniform(*STAY_SECONDS)):
                await _have_mishaps(table, chance, tally)
        if chance.random() < 0.5:
            with suppress(TimeoutError):
                await asyncio.wait_for(table.finish(), LAST_GAME_SECONDS)
    tally.update(tables=1, TVs=len(tvs), computers=table.night.computers)


async def _have_mishaps(table, chance, tally):
    while True:
        await asyncio.sleep(chance.uniform(*BETWEEN_MISHAPS))
        seat = chance.randrange(len(table.players))
        player, luck = table.players[seat], chance.random()
        if not player.socket or player.gone:
            continue
        if player is table.host or luck < 0.8:
            player.drop()
            tally["dropped sockets"] += 1
            continue
        player.gone = True
        table.hurried.add(seat)
        if luck < 0.9:
            player.drop()
        else:
            # Like a phone that has gone to sleep: the server has to notice.
            player.socket.transport.pause_reading()
        tally["people who never came back"] += 1
