"""A site of one or more `serve` processes, and the check of all that it stored."""

import asyncio
import os
import secrets
import signal
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle
from multiprocessing import get_context
from pkgutil import resolve_name
from time import time

import django
from django.db import connections

from tests.support.scripted import ScriptedTable
from tests.support.server import Server


class Clerk:
    """Runs functions on a server's database, in a process that has that server's settings."""

    def __init__(self, environment):
        self._process = ProcessPoolExecutor(1, get_context("spawn"), _set_up, [environment])
        # The first job starts the process, which can then load while the servers do.
        self._process.submit(int)

    def submit(self, function, *arguments):
        """`function` is "module:name" in this package: importing it needs Django set up."""
        return self._process.submit(_call, f"{__package__}.{function}", arguments)

    async def __call__(self, function, *arguments):
        return await asyncio.wrap_future(self.submit(function, *arguments))

    def close(self):
        self._process.shutdown(cancel_futures=True)


def _set_up(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="thingsite.settings")
    django.setup()


def _call(function, arguments):
    try:
        return resolve_name(function)(*arguments)
    finally:
        # The database may be restarted before the next job.
        connections.close_all()


class Cluster:
    def __init__(self, servers):
        self.servers = servers
        self.clerk = Clerk(servers[0].env)
        self.gaps = []
        """The times, in milliseconds, at which nothing could be played."""

    async def open_table(self, game, *, people=3, computers=0, pace="relaxed", seed=0):
        night = await self.clerk("cast:open_night", game, people, computers, pace)
        origins = [server.visitor().origin for server in self.servers]
        return ScriptedTable(night, self.visitors(night), origins, seed)

    def visitors(self, night):
        """The seats take turns among the servers."""
        seats = zip(night.sessions, cycle(self.servers))
        return [server.visitor(session) for session, server in seats]

    async def stored_moves(self, table):
        return await self.clerk("audit:stored_moves", table.night.id)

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


@contextmanager
def running(folder, processes=1, stand_in=None, **variables):
    """Each process has a data folder of its own, as on a machine of its own."""
    variables["THINGSITE_SECRET_KEY"] = secrets.token_urlsafe(50)
    site = Cluster([Server(folder / str(n), stand_in, **variables) for n in range(processes)])
    with ExitStack() as endings:
        endings.callback(site.clerk.close)
        for server in site.servers:
            endings.enter_context(server)
        yield site


@contextmanager
def frozen(servers):
    """What is sent meanwhile reaches every process at the same instant."""
    for server in servers:
        server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        for server in servers:
            server.process.send_signal(signal.SIGCONT)
