"""A process is stopped, or its machine's clock is wrong."""

import asyncio
import re
import signal
from time import time

import pytest

from tests.support.cluster import frozen, running, start
from tests.support.scripted import THING_THING, seated, until
from tests.system.faults.notices import news_crosses_between_checks

HOUR = 3600


async def kinds_of_move(site, table):
    """After the deal. A deadline is None."""
    return [action and action["kind"] for _, action, _ in await site.stored_moves(table)][1:]


async def play_to_a_last_call(table):
    """The shortest wait, which runs out by itself."""
    await table.play_until(
        lambda: table.is_in_step and 4 < table.host.wait_ends - time() < 6,
        without=["skip_wait", "challenge"],
    )


@pytest.mark.thorough
async def test_a_deadline_that_passes_while_the_process_is_stopped_is_not_played(one_process):
    site = one_process
    table = await site.open_table(THING_THING, pace="standard")

    async with seated(table):
        await play_to_a_last_call(table)
        with frozen(site.servers):
            await asyncio.sleep(9)
            before = len(await kinds_of_move(site, table))
        await until(lambda: table.is_in_step and table.host.wait_ends > time())

    assert set((await kinds_of_move(site, table))[before:]) == {"recover"}
    assert "Traceback" not in site.errors


@pytest.mark.postgres
async def test_a_deadline_is_put_off_for_those_whose_process_is_stopped(two_processes):
    site = two_processes
    table = await site.open_table(THING_THING, pace="standard")

    async with seated(table):
        await play_to_a_last_call(table)
        with frozen(site.servers[1:]):
            before, ends = len(await kinds_of_move(site, table)), table.host.wait_ends
            await until(lambda: table.host.wait_ends > ends)
            assert (await kinds_of_move(site, table))[before:] == ["recover"]


@pytest.mark.thorough
async def test_a_clock_that_is_set_back_freezes_no_table(tmp_path):
    with running(tmp_path, stand_in="shifted_clock", CLOCK_JUMP=str(-HOUR)) as site:
        table = await site.open_table(THING_THING, pace="standard")

        async with seated(table):
            await play_to_a_last_call(table)
            wait = table.host.wait
            site.servers[0].process.send_signal(signal.SIGUSR1)
            async with asyncio.timeout(30):
                await until(lambda: table.host.wait != wait)

    assert "Traceback" not in site.errors


@pytest.mark.postgres
@pytest.mark.parametrize("shift", [30, 48 * HOUR, -HOUR])
async def test_processes_whose_clocks_differ_agree_on_the_time(two_processes, shift):
    site = two_processes
    wrong = site.servers[1]
    wrong.kill()
    wrong.stand_in, wrong.env = "shifted_clock", wrong.env | {"CLOCK_SHIFT": str(shift)}
    await start(wrong)
    table = await site.open_table(THING_THING)
    lobby = await site.open_table(THING_THING, people=2)

    async with seated(table, lobby):
        await table.play_until(lambda: table.is_in_step)
        guest = table.players[1]
        pings = guest.pings
        await until(lambda: guest.pings > pings)
        assert (await kinds_of_move(site, table)).count("disconnected") == 0

        cookie = f"sessionid={guest.visitor.session}"
        _, page = await asyncio.to_thread(wrong.get, table.night.path, Cookie=cookie)
        [shown] = re.findall(r'id="clock" value="(\d+)"', page)
        assert int(shown) / 1000 == pytest.approx(time(), abs=10)

        assert await news_crosses_between_checks(lobby)
        await table.finish()

    await site.audit(table)
    assert "Traceback" not in site.errors
