"""A slow line: a TCP proxy on loopback that delays everything passing through it."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.support.visitors import LOOPBACK


@asynccontextmanager
async def delayed(port, round_trip):
    """Yield a port that leads to `port`, with half of `round_trip` milliseconds added each way."""
    delay = round_trip / 2000

    async def relay(client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection(LOOPBACK, port)
        await asyncio.gather(
            _carry(client_reader, server_writer, delay), _carry(server_reader, client_writer, delay)
        )

    async with await asyncio.start_server(relay, LOOPBACK, 0) as proxy:
        yield proxy.sockets[0].getsockname()[1]


async def _carry(reader, writer, delay):
    """Read on while earlier bytes are under way, so that delays overlap instead of adding up."""
    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while chunk := await reader.read(65536):
            loop.call_later(delay, _deliver, writer, chunk)
    loop.call_later(delay, writer.close)


def _deliver(writer, chunk):
    if not writer.is_closing():
        writer.write(chunk)
