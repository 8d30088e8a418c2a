"""Daphne's sockets, made to send at once, and to drop a client that has stopped reading."""

from typing import Any

from daphne import ws_protocol

UNREAD_LIMIT = 256 * 1024
"""Bytes that may wait here for a client, once the system's own buffer for it is full."""


class WebSocketProtocol(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    waiting = 0
    """Bytes given to Twisted since its buffer was last empty."""

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        # A room may send just as a socket starts to close, and must not fail because of that.
        if self.state in (self.STATE_CONNECTING, self.STATE_OPEN):
            super().serverSend(content, binary)

    def sendData(self, data: bytes, *_: Any) -> None:
        if not self.transport.connected:
            return
        if not self.waiting:
            # Twisted would wait for the next turn of the loop, which triples the cost of a send.
            sent = self.transport.writeSomeData(data)
            if sent == len(data):
                return
            data = data[sent:] if isinstance(sent, int) else data
            # In place of the HTTP channel, which is still registered from before the upgrade.
            self.transport.unregisterProducer()
            self.transport.registerProducer(self, streaming=False)
        self.waiting += len(data)
        if self.waiting > UNREAD_LIMIT:
            self.dropConnection(abort=True)
        else:
            self.transport.write(data)

    def resumeProducing(self) -> None:
        """Twisted's buffer is empty."""
        if self.waiting:
            self.waiting = 0
            self.transport.unregisterProducer()

    def stopProducing(self) -> None:
        """The connection is lost, which Daphne hears of by itself."""
