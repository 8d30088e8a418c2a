"""SIGTERM, as in a deploy, under load."""

import pytest

from tests.support.cluster import start
from tests.support.scripted import GAMES, seated, together, until

TRY_AGAIN = 4500


@pytest.mark.thorough
async def test_sigterm_sends_pages_to_reconnect_and_loses_nothing(one_process):
    site = one_process
    [server] = site.servers
    tables = [await site.open_table(game) for game in GAMES]
    players = [player for table in tables for player in table.players]

    async with seated(*tables):
        await together(table.play_on(10) for table in tables)
        server.process.terminate()
        await until(lambda: server.process.poll() is not None)
        site.note_gap()
        server.process.communicate()
        assert server.process.returncode == 0
        await until(lambda: all(player.close_codes for player in players))
        assert {player.close_codes[0] for player in players} == {TRY_AGAIN}

        await start(server)
        await together(table.finish() for table in tables)

    await site.audit(*tables)
    assert "Traceback" not in site.errors
