"""From SQLite to PostgreSQL in docs/owners/backups.md, with real servers and games in play."""

import asyncio
import sys
from subprocess import PIPE

import pytest

from tests.support.cluster import Cluster, start
from tests.support.scripted import GAMES, seated, together
from tests.support.server import MANAGE, Server


async def run(env, *arguments):
    command = await asyncio.create_subprocess_exec(
        sys.executable, MANAGE, *arguments, env=env, stdout=PIPE, stderr=PIPE
    )
    said, warned = await command.communicate()
    return command.returncode, (said + warned).decode()


@pytest.mark.postgres
async def test_games_that_began_on_sqlite_end_on_postgresql(tmp_path, backing):
    server, file = Server(tmp_path), tmp_path / "move.zip"
    await start(server)
    site = Cluster([server])
    try:
        tables = [await site.open_table(game) for game in GAMES]
        async with seated(*tables):
            await together(table.play_on(10) for table in tables)
            seen = [table.sights for table in tables]
            status, said = await run(server.env, "backup", file)
            assert (status, said[:15]) == (0, "Saved 6 players"), said
            assert all(table.sights > before for table, before in zip(tables, seen, strict=True))
            status, said = await run(server.env, "restore", file, "--replace")
            assert (status, "a server is running" in said) == (1, True)

            server.kill()
            site.note_gap()
            site.clerk.close()
            assert (await run(server.env, "backup", file, "--replace"))[0] == 0
            server.env |= backing | {"THINGSITE_DATA_DIR": str(tmp_path / "another machine")}
            status, said = await run(server.env, "restore", file)
            assert (status, said[:18]) == (0, "Restored 6 players"), said
            gaps, site = site.gaps, Cluster([server])
            site.gaps = gaps
            await start(server)
            await together(table.finish() for table in tables)

        await site.audit(*tables)
        assert server.errors == ""
    finally:
        site.clerk.close()
        server.kill()
