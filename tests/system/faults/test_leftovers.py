"""Tables come and go, and the server keeps nothing of them."""

import asyncio
import json
import signal
from collections import Counter

import pytest

from tests.support.cluster import running
from tests.support.scripted import BOTS, THING_THING, ScriptedPlayer, seated, together, until


async def census(server):
    """What it holds for sockets, and its tasks."""
    server.process.send_signal(signal.SIGUSR1)
    lines = (line for line in server.process.stdout if line.startswith("["))
    held, tasks = json.loads(await asyncio.wait_for(asyncio.to_thread(next, lines, ""), 60))
    return held, Counter(tasks)


async def once_empty(server, lasting=None):
    """Its tasks, when it holds nothing and has none but the `lasting` ones."""
    for _ in range(90):
        held, tasks = await census(server)
        if not held and (lasting is None or tasks <= lasting):
            return tasks
        await asyncio.sleep(1)
    pytest.fail(f"It still holds {held}, and runs {tasks}.")


@pytest.mark.thorough
async def test_no_room_socket_or_task_outlasts_its_table(tmp_path, backing):
    with running(tmp_path, stand_in="census", **backing) as site:
        [server] = site.servers
        # The first socket starts the tasks that last as long as the process.
        async with seated(await site.open_table(THING_THING)):
            held, _ = await census(server)
        assert held.keys() == {"rooms", "connections", "Room", "NightConsumer", "WebSocketProtocol"}
        lasting = await once_empty(server)

        finished = await site.open_table(THING_THING, computers=1, pace="standard")
        deserted = await site.open_table(BOTS, people=4, computers=1, pace="standard")
        tv = ScriptedPlayer(finished, server.visitor(), f"{finished.night.path}tv/", seed=0)
        async with seated(finished, deserted, watchers=[tv]):
            assert server.visitor(finished.night.sessions[0]).ask(finished.night.path).status == 200
            await together(table.play_on(5) for table in (finished, deserted))
            await until(lambda: tv.socket)
            for table in (finished, deserted):
                table.players[1].drop()
            # Like a phone that has gone to sleep.
            deserted.players[2].socket.transport.pause_reading()
            deserted.rest()
            await finished.finish()

        await once_empty(server, lasting)
    assert site.errors == ""
