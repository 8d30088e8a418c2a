"""Daphne, made to stop without losing a move, and to drop a socket that has stopped reading."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne import server, ws_protocol
from daphne.endpoints import build_endpoint_description_strings
from twisted.internet.defer import Deferred

from games.live.hub import Hub

STOP_SECONDS = 8
"""How long moves and pages have to finish. Docker allows ten seconds in all."""
BACKLOG = 2048
"""After a restart, every phone connects at once."""
UNREAD_LIMIT = 256 * 1024
"""Bytes that may wait here for a socket, once the system's own buffer for it is full."""


class WebSocketProtocol(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Daphne's `send` never waits, so it would keep all that a client has yet to read."""

    unread: int | None = None

    def onOpen(self) -> None:
        # Twisted tells one producer when the client falls behind, and that was the HTTP channel.
        self.unregisterProducer()
        self.registerProducer(self, streaming=True)
        super().onOpen()

    def pauseProducing(self) -> None:
        self.unread = self.unread or 0

    def resumeProducing(self) -> None:
        self.unread = None

    def stopProducing(self) -> None:
        pass

    def sendData(self, data: bytes, *args: Any) -> None:
        if self.unread is not None:
            self.unread += len(data)
            if self.unread > UNREAD_LIMIT:
                self.dropConnection(abort=True)
                return
        super().sendData(data, *args)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        # A room may send just as a socket starts to close, and must not fail because of that.
        if self.state in (self.STATE_CONNECTING, self.STATE_OPEN):
            super().serverSend(content, binary)


class Server(server.Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, hub: Hub, host: str, port: int, on_ready: Callable[[], None]
    ) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(application, [f"{endpoint}:backlog={BACKLOG}"], ready_callable=on_ready)
        self._hub = hub

    def listen_success(self, port: Any) -> None:
        self._port = port
        self.ws_factory.protocol = WebSocketProtocol

    def listen_error(self, failure: Any) -> None:
        """`serve` says what is wrong, in its own words."""
        self.stop()

    def kill_all_applications(self) -> Deferred[None]:
        """Twisted waits for this, on SIGTERM and on Ctrl+C."""
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        self._port.stopListening()
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_SECONDS):
                await self._hub.close()
                while unfinished := self._unfinished():
                    await asyncio.wait(unfinished)
        if unfinished := self._unfinished():
            logging.getLogger(__name__).warning("Gave up on %s connections", len(unfinished))
            for application in unfinished:
                application.cancel()

    def _unfinished(self) -> list[asyncio.Future[None]]:
        applications = (each.get("application_instance") for each in self.connections.values())
        return [each for each in applications if each and not each.done()]
