"""Redis and PostgreSQL crash in mid-game, and come back."""

import asyncio
from time import time

import pytest

from tests.support.scripted import BOTS, GAMES, THING_THING, seated, together, until
from tests.system.faults.notices import news_crosses_between_checks

pytestmark = pytest.mark.postgres


async def test_games_go_on_while_redis_is_down_and_notices_flow_again_after(two_processes, redis):
    site = two_processes
    tables = [await site.open_table(game) for game in GAMES]
    lobby = await site.open_table(THING_THING, people=2)

    async with seated(lobby, *tables):
        await together(table.play_on(5) for table in tables)
        redis.kill()
        assert await news_crosses_between_checks(lobby)
        await together(table.play_on(10) for table in tables)

        await asyncio.to_thread(redis.start)
        await until(lambda: all(each.errors.endswith("Redis is back\n") for each in site.servers))
        assert await news_crosses_between_checks(lobby)
        await together(table.finish() for table in tables)

    await site.audit(*tables)
    assert not any(player.close_codes for table in tables for player in table.players)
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
        await racing.play_until(lambda: racing.host.wait.startswith("look"), without=["skip_wait"])
        postgres.kill()
        site.note_gap()

        [declarer] = thinking.offering("declare")
        refused = await declarer.press("declare")
        await until(lambda: all("on hold" in player.html("alert") for player in players))
        told = len(declarer.alerts)
        refused_too = await declarer.press("declare")
        await until(lambda: len(declarer.alerts) > told)
        await until(lambda: time() > racing.host.wait_ends + 1)

        await asyncio.to_thread(postgres.start)
        await until(lambda: not any("on hold" in player.html("alert") for player in players))
        await together(table.finish() for table in tables)

    await site.audit(*tables)
    stored = str(await site.stored_moves(thinking))
    assert refused["category"] not in stored
    assert refused_too["category"] not in stored
    assert not any(player.close_codes for player in players)
    assert "Traceback" not in site.errors
