"""A site of one or more `serve` processes, and the check of all that it stored."""

import asyncio
import secrets
from contextlib import ExitStack, asynccontextmanager
from time import time
from types import SimpleNamespace

from tests.support.server import Server
from tests.system.faults.clerk import Clerk
from tests.system.faults.tables import Table


class Site:
    def __init__(self, servers):
        self.servers = servers
        self.clerk = Clerk(servers[0].env)
        self.gaps = []
        """The times, in milliseconds, at which nothing could be played."""

    async def open_table(self, game, *, people=3, computers=0, pace="relaxed", seed=0):
        night = await self.clerk("nights:open_night", game, people, computers, pace)
        return Table(SimpleNamespace(**night), [server.port for server in self.servers], seed)

    async def stored_moves(self, table):
        return await self.clerk("nights:stored_moves", table.night.id)

    def note_gap(self):
        self.gaps.append(round(time() * 1000))

    async def audit(self, *tables):
        """Check finished tables against the database, and count their moves and games."""
        seen = {
            table.night.id: [(player.sights, player.words) for player in table.players]
            for table in tables
        }
        return await self.clerk("audit:audit", seen, self.gaps)

    @property
    def errors(self):
        return "".join(server.errors for server in self.servers)


async def start(server):
    """Players go on trying to connect meanwhile."""
    await asyncio.to_thread(server.start)


@asynccontextmanager
async def running(folder, processes=1, server_type=Server, **variables):
    """Each process has a data folder of its own, as on a machine of its own."""
    variables["THINGSITE_SECRET_KEY"] = secrets.token_urlsafe(50)
    folders = [folder / f"server-{number}" for number in range(processes)]
    for each in folders:
        each.mkdir()
    site = Site([server_type(each, **variables) for each in folders])
    with ExitStack() as endings:
        endings.callback(site.clerk.close)
        for server in site.servers:
            endings.callback(_end, server)
            await start(server)
        yield site


def _end(server):
    with server.process as process:
        process.kill()
