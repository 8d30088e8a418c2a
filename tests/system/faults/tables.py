"""A night's scripted players, and waiting for what they come to see."""

import asyncio
from contextlib import asynccontextmanager
from inspect import isawaitable

from tests.system.faults.players import Player

THING_THING, BOTS = GAMES = ("thing-thing", "thing-a-ma-bots")
PATIENCE = 120
"""Seconds to wait for anything, which only a failure uses up."""


class Table:
    between_moves = 0.07
    """Seconds, which keep each socket under the limit of 20 messages a second."""

    def __init__(self, night, ports, seed=0):
        """The seats take turns among the ports."""
        self.night, self.ports, self.seed = night, ports, f"{seed}/{night.id}"
        self.players = [
            Player(self, night.path, session, ports[seat % len(ports)])
            for seat, session in enumerate(night.sessions)
        ]
        self.hurried = {len(self.players) + each for each in range(night.computers)}
        """The seats whose turns the host skips."""
        self.rest()

    @property
    def host(self):
        return self.players[0]

    @property
    def is_seated(self):
        return all(player.socket for player in self.players)

    @property
    def is_in_step(self):
        """Every page is at the same point of a game."""
        points = {(player.page["log"], player.page["timer"]) for player in self.players}
        return self.is_seated and len(points) == 1 and self.host.page.last_event >= 0

    @property
    def sights(self):
        return sum(len(player.sights) for player in self.players)

    def play(self, *, without=()):
        """Play game after game, with every kind of move but these."""
        self.allows = lambda kind: kind not in without

    def rest(self):
        self.allows = lambda kind: False

    def offering(self, kind):
        return [player for player in self.players if player.page.buttons(kind)]

    async def play_until(self, condition, *, without=()):
        self.play(without=without)
        await until(condition)
        self.rest()

    async def play_on(self, sights):
        """Play until every player has seen this many more moves."""
        targets = [(player, len(player.sights) + sights) for player in self.players]
        self.play()
        await until(lambda: all(len(player.sights) >= target for player, target in targets))

    async def finish(self):
        here = [player for player in self.players if not player.gone]
        await self.play_until(
            lambda: all(player.socket and player.page.is_over for player in here),
            without=["play_again"],
        )

    def __repr__(self):
        return "\n  ".join([f"{self.night.game} at {self.night.path}", *map(repr, self.players)])


@asynccontextmanager
async def seated(*tables, watchers=()):
    """Everyone is connected inside the block, and plays once their table is told to."""
    players = [player for table in tables for player in table.players]
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.stay_connected()) for each in [*players, *watchers]]
            tasks += [group.create_task(player.play()) for player in players]
            await until(lambda: all(table.is_seated for table in tables))
            try:
                yield
            except Exception as failure:
                failure.add_note("\n".join(map(repr, tables)))
                raise
            for task in tasks:
                task.cancel()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def until(condition):
    """Wait for a function, which may be asynchronous, to return something true."""
    async with asyncio.timeout(PATIENCE):
        while True:
            outcome = condition()
            is_query = isawaitable(outcome)
            if await outcome if is_query else outcome:
                return
            await asyncio.sleep(0.2 if is_query else 0.01)


async def together(coroutines):
    return await asyncio.gather(*coroutines)
