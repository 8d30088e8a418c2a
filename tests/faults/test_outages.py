"""Redis and PostgreSQL crash in mid-game, and come back."""

import asyncio
from time import time

import pytest

from tests.faults.players import NOT_WELCOME
from tests.faults.requests import status_of
from tests.faults.tables import BOTS, GAMES, THING_THING, seated, together, until

pytestmark = pytest.mark.postgres


async def test_games_go_on_while_redis_is_down_and_notices_flow_again_after(two_processes, redis):
    site = two_processes
    tables = [await site.open_table(game) for game in GAMES]
    host, guest, _ = tables[0].players

    async with seated(*tables):
        await together(table.play_on(5) for table in tables)
        redis.kill()
        await together(table.play_on(15) for table in tables)
        await asyncio.to_thread(redis.start)
        await until(lambda: all("Redis is back" in server.errors for server in site.servers))
        await together(table.finish() for table in tables)

        assert not any(player.close_codes for table in tables for player in table.players)
        # Without a notice, the other process would first close it with the code to try again.
        await status_of(host.port, "/accounts/logout/", guest.session, {})
        await until(lambda: guest.close_codes)
        assert guest.close_codes == [NOT_WELCOME]

    await site.audit(*tables)
    assert "Traceback" not in site.errors


async def test_play_is_held_while_postgres_is_down_and_resumes_with_full_timers(
    two_processes, postgres
):
    site = two_processes
    thinking = await site.open_table(THING_THING)
    racing = await site.open_table(BOTS, pace="standard")
    busy = await site.open_table(BOTS)
    tables = thinking, racing, busy
    players = [player for table in tables for player in table.players]

    async with seated(*tables):
        await busy.play_on(5)
        await thinking.play_until(lambda: thinking.offering("declare"), without=["declare"])
        await racing.play_until(
            lambda: racing.host.page.wait.startswith("look"), without=["skip_wait"]
        )
        postgres.kill()
        site.note_gap()

        [declarer] = thinking.offering("declare")
        refused = await declarer.press("declare")
        await until(lambda: all("on hold" in player.page["alert"] for player in players))
        told = len(declarer.alerts)
        refused_too = await declarer.press("declare")
        await until(lambda: len(declarer.alerts) > told)
        await until(lambda: time() > racing.host.page.wait_ends + 1)

        await asyncio.to_thread(postgres.start)
        await until(lambda: not any("on hold" in player.page["alert"] for player in players))
        await together(table.finish() for table in tables)

    await site.audit(*tables)
    stored = str(await site.stored_moves(thinking))
    assert refused["category"] not in stored
    assert refused_too["category"] not in stored
    assert not any(player.close_codes for player in players)
    assert "Traceback" not in site.errors
