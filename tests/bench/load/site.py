"""Thingsite: running it on a new data folder, and speaking its protocol."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from collections import deque
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.bench.clients import PING, PONG, REGION
from tests.bench.load import Failed
from tests.bench.load.moves import is_dragging, is_forced_pass, next_move
from tests.bench.load.table import SEATS, Table
from tests.support.server import MANAGE, Server, environment

NAME = "Thingsite"
MESSAGES, WITHIN_SECONDS = 32, 1.7
"""Just under what a socket may send, which a seat comes near only when there are few tables."""


@contextmanager
def serve(table_count):
    """Yield the server's process id, and its tables."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        nights = _open_nights(folder / "data", table_count)
        server = Server(folder)
        try:
            server.start()
            tables = [SiteTable(n, server.port, **night) for n, night in enumerate(nights)]
            yield server.process.pid, tables
        finally:
            server.kill()
            print(server.errors, end="", file=sys.stderr)
        if server.errors:
            raise Failed(f"{NAME} logged the errors above.")
        played, stored = sum(table.moves for table in tables), _stored_moves(folder / "data")
        if played != stored:
            raise Failed(f"The clients made {played} moves, but the database has {stored}.")


def _open_nights(data_dir, count):
    """In a process of its own, which keeps Django out of the clients' garbage collections."""
    try:
        printed = subprocess.check_output(
            [sys.executable, "-m", "tests.bench.load.nights", str(count)],
            cwd=MANAGE.parent,
            env=environment(data_dir),
            timeout=120 + count,
        )
    except subprocess.SubprocessError as error:
        raise Failed(f"The nights couldn't be set up: {error}") from None
    return json.loads(printed)


def _stored_moves(data_dir):
    with closing(sqlite3.connect(data_dir / "thingsite.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM games_move").fetchone()[0]


class SiteTable(Table):
    ping, pong = PING, PONG

    def __init__(self, number, port, path, sessions):
        super().__init__(f"night-{number}", port)
        self.moves = 0
        """Those that belong to a match, which going back to the lobby does not."""
        self._path, self._sessions = path, sessions
        self._pages = [{} for _ in range(SEATS)]
        self._chance = Random(number)
        self._sent_at = [deque(maxlen=MESSAGES) for _ in range(SEATS)]

    @property
    def can_wait(self):
        return not is_forced_pass(self._pages)

    async def join(self, seat):
        socket = await self.open(f"{self._path}socket/", Cookie=f"sessionid={self._sessions[seat]}")
        self.read(seat, await self.expect(socket, "<"))
        return socket

    async def wait_to_send(self, seat):
        sent_at = self._sent_at[seat]
        if len(sent_at) == MESSAGES and (early := sent_at[0] + WITHIN_SECONDS - perf_counter()) > 0:
            await asyncio.sleep(early)
        sent_at.append(perf_counter())

    def choose(self, hurry):
        seat, kind, fields = next_move(self._pages, self._chance, hurry or is_dragging(self._pages))
        self.moves += kind != "play_again"
        body = {"kind": kind, **fields}
        return seat, kind, json.dumps({"headers": {"HX-Request": "true"}, "body": body})

    def read(self, seat, message):
        _, *parts = REGION.split(message)
        regions = dict(zip(parts[::2], parts[1::2], strict=True))
        if "alert" in regions:
            raise Failed(f"{self.name}: seat {seat} was refused: {regions['alert']}")
        self._pages[seat] |= regions
        return bool(regions)
