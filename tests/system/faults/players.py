"""A phone at a night: it knows only its own page, answers pings and reconnects."""

import asyncio
import json
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.bench.clients import PING, PONG
from tests.bench.proxy import LOOPBACK
from tests.system.faults import moves
from tests.system.faults.pages import TYPED, Page, words_of

NOT_WELCOME = 4403
"""The one close code after which a browser does not reconnect."""
BETWEEN_TRIES = 0.1
PRESS_AGAIN_AFTER = 1
"""A move that was refused changes nothing, so no update will prompt the next try."""


async def open_socket(port, path, session, **options):
    return await connect(
        f"ws://{LOOPBACK}:{port}{path}socket/",
        origin=f"http://{LOOPBACK}:{port}",
        additional_headers={"Cookie": f"sessionid={session}"},
        compression=None,
        open_timeout=60,
        ping_interval=None,
        proxy=None,
        **options,
    )


class Player:
    """It first connects to `port`, and later to any of the table's, as behind a load balancer."""

    def __init__(self, table, path, session, port):
        self.table, self.path, self.session, self.port = table, path, session, port
        self.page, self.socket, self.gone = Page(), None, False
        self.sights, self.words, self.alerts, self.close_codes = [], set(), [], []
        self.pings = 0
        self._chance = Random(f"{table.seed}/{session}")
        self._changed = asyncio.Event()

    async def connect(self):
        return await open_socket(self.port, self.path, self.session)

    async def stay_connected(self):
        while not self.gone and NOT_WELCOME not in self.close_codes:
            with suppress(OSError, InvalidHandshake):
                await self._listen(await self.connect())
            await asyncio.sleep(BETWEEN_TRIES)
            self.port = self._chance.choice(self.table.ports)

    async def play(self):
        while not self.gone:
            self._changed.clear()
            if form := self.socket and self._next_move():
                await self.send(form)
                await asyncio.sleep(self.table.between_moves)
            with suppress(TimeoutError):
                async with asyncio.timeout(PRESS_AGAIN_AFTER):
                    await self._changed.wait()

    async def press(self, kind):
        form = moves.fill_in(self.page, kind, self._chance)
        assert form, f"This page has no {kind}: {self}"
        await self.send(form)
        return form

    async def send(self, form):
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps({"headers": {"HX-Request": "true"}, "body": form}))

    def drop(self):
        """Lose the connection with no goodbye."""
        if self.socket:
            self.socket.transport.abort()

    def _next_move(self):
        table = self.table
        kinds = moves.choices(self.page, f"{table.seed}/{self.session}", table.hurried)
        forms = (moves.fill_in(self.page, k, self._chance) for k in kinds if table.allows(k))
        return next(filter(None, forms), None)

    async def _listen(self, socket):
        try:
            while True:
                message = await socket.recv()
                if message == PING:
                    self.pings += 1
                    # An update may be waiting behind the ping, though the socket has closed.
                    with suppress(ConnectionClosed):
                        await socket.send(PONG)
                elif message.startswith("<"):
                    self._read(message)
                    self.socket = socket
        except ConnectionClosed:
            self.close_codes.append(int(socket.close_code))
        finally:
            self.socket = None
            socket.transport.abort()

    def _read(self, message):
        regions = self.page.take_in(message)
        if alert := regions.pop("alert", None):
            self.alerts.append(words_of(alert))
        if regions:
            self.words.update(TYPED.findall("".join(regions.values())))
            if (sight := self.page.sight) and [sight] != self.sights[-1:]:
                self.sights.append(sight)
            self._changed.set()

    def __repr__(self):
        where = f"port {self.port}" if self.socket else "not connected"
        status = words_of(self.page["status"])
        return f"<{where}, {self.page.wait}: {status} {self.alerts[-2:]} {self.close_codes[-3:]}>"
