"""Daphne's sockets, made to send at once, and to hold little for a client in either direction."""

from typing import Any

from daphne import ws_protocol

from games.live.envelope import MESSAGE_LIMIT

UNREAD_LIMIT = 256 * 1024
"""Bytes that may wait here for a client, once the system's own buffer for it is full."""


class WebSocketProtocol(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    waiting = 0
    """Bytes given to Twisted since its buffer was last empty."""

    too_long = False
    """Whether the message that is arriving has been refused."""

    def onMessageBegin(self, isBinary: bool) -> None:
        self.too_long = False
        super().onMessageBegin(isBinary)

    def onMessageFrameBegin(self, length: int) -> None:
        if not self.too_long and self.message_data_total_length + length > MESSAGE_LIMIT:
            self.too_long = True
            # The consumer refuses this in its place. Daphne's limit would hang up with no word.
            self.onMessage(b" " * (MESSAGE_LIMIT + 1), False)
        super().onMessageFrameBegin(0 if self.too_long else length)

    def onMessageFrameData(self, payload: bytes) -> None:
        if payload and not self.too_long:
            super().onMessageFrameData(payload)

    def onMessageEnd(self) -> None:
        if not self.too_long:
            super().onMessageEnd()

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
