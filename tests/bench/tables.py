"""Playing trials at two-seat tables, with one player on each line."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from websockets.asyncio.client import connect

from tests.bench.clients import Host, Player
from tests.bench.proxy import LOOPBACK
from tests.bench.visitors import Visitor


@dataclass
class Trial:
    """One race. Each dictionary is by line, and times are in milliseconds."""

    planned: dict[str, int]
    report: str
    """What the clients say of their reaction: "honest", "zero" or "none"."""
    actual: dict[str, int] = field(default_factory=dict)
    ruled: dict[str, int] = field(default_factory=dict)
    outcomes: dict[str, str] = field(default_factory=dict)

    @property
    def is_complete(self):
        return sorted(self.outcomes.values()) in (["beaten", "won"], ["won", "won"])

    @property
    def winner(self):
        """The line that won, or None for a Jinx."""
        winners = [line for line, outcome in self.outcomes.items() if outcome == "won"]
        return winners[0] if len(winners) == 1 else None


class Dealer:
    """Gives each race at one table the next trial, from an iterator that tables can share."""

    def __init__(self, trials):
        self._trials, self._dealt = trials, {}
        self.finished = asyncio.Event()

    def trial_for(self, card):
        if card not in self._dealt:
            self._dealt[card] = next(self._trials, None)
        return self._dealt[card]


class Table:
    def __init__(self, number, port, lines):
        """Open a night. `lines` gives each line's port, and they take turns to have the host."""
        self.port, self.lines = port, lines
        self.visitors = {line: Visitor(port) for line in lines}
        self.hosting, joining = sorted(lines, reverse=bool(number % 2))
        self.night = self.visitors[self.hosting].hosts(f"{self.hosting}{number}")
        self.visitors[joining].joins(self.night, joining)

    async def play(self, trials, pong_delay=0):
        dealer = Dealer(trials)
        async with AsyncExitStack() as sockets, asyncio.TaskGroup() as tasks:
            clients = []
            for line, port in self.lines.items():
                socket = await sockets.enter_async_context(self._connect(line, port))
                clients.append(Player(line, socket, dealer, tasks, pong_delay))
            socket = await sockets.enter_async_context(self._connect(self.hosting, self.port))
            clients.append(host := Host(socket, dealer, tasks))
            listeners = [tasks.create_task(client.listen()) for client in clients]
            for client in clients:
                await client.timed.wait()
            await host.play()
            for listener in listeners:
                listener.cancel()

    def _connect(self, line, port):
        session = self.visitors[line].cookies["sessionid"]
        return connect(
            f"ws://{LOOPBACK}:{port}{self.night}socket/",
            origin=f"http://{LOOPBACK}:{port}",
            additional_headers={"Cookie": f"sessionid={session}"},
            ping_interval=None,
            proxy=None,
        )
