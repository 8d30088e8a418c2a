"""Sockets that stop reading."""

import asyncio
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.scripted import PATIENCE, THING_THING, seated, together
from tests.support.visitors import LOOPBACK

SENDS_EVERY = 0.2


async def stop_reading(player, goes_on_sending):
    """Open a second tab that reads nothing, and return when the server has closed it."""
    line = socket.socket()
    # Or the two kernels would take in megabytes before the server noticed anything.
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    line.connect((LOOPBACK, player.visitor.port))
    tab = await player.visitor.open_socket(player.path, sock=line)
    try:
        while not (await tab.recv()).startswith("<"):
            pass
        tab.transport.pause_reading()
        with suppress(ConnectionClosed):
            while True:
                # Only a write can find that it is closed. No consumer sees the protocol's pong.
                await (tab.send(goes_on_sending) if goes_on_sending else tab.pong())
                await asyncio.sleep(SENDS_EVERY)
    finally:
        tab.transport.abort()


@pytest.mark.thorough
async def test_a_socket_that_stops_reading_is_closed_and_its_table_plays_on(one_process):
    site = one_process
    table = await site.open_table(THING_THING)

    async with seated(table):
        await table.play_on(1)
        async with asyncio.timeout(PATIENCE):
            await together(stop_reading(table.host, text) for text in (None, "pong", "beat"))
        await table.play_on(5)
        await table.finish()

    await site.audit(table)
    assert not any(player.close_codes for player in table.players)
    assert "Traceback" not in site.errors
