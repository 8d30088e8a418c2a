"""One process's end of the channel layer: it sends the writer's notices, and hears everyone's."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer

from games import versions
from games.live.clock import Clock
from games.live.outages import Outage
from games.rules.pace import SECOND

RESUBSCRIBE_SECONDS = 60
"""Well within the time after which the channel layer forgets a group's members."""
RETRY_AFTER = SECOND


class Notices:
    def __init__(
        self,
        clock: Clock,
        heed: Callable[[dict[str, Any]], Awaitable[None]],
        on_gap: Callable[[], None],
    ) -> None:
        """`on_gap` is called when notices may have been missed: each second while Redis is down."""
        self._clock, self._heed, self._on_gap = clock, heed, on_gap
        self._outage = Outage("Redis", meanwhile="games are slower")
        self._unsent: versions.Versions = {}
        self._listener: asyncio.Task[None] | None = None
        self._sender: asyncio.Task[None] | None = None
        self._subscription: asyncio.Timeout | None = None

    def listen(self) -> None:
        if not self._listener:
            self._listener = asyncio.create_task(self._listen(), context=contextvars.Context())

    def resubscribe(self) -> None:
        """The layer may have forgotten a process that was stopped."""
        if self._subscription and not self._subscription.expired():
            self._subscription.reschedule(0)

    def announce(self, raised: versions.Versions) -> None:
        """No move waits for this. What piles up behind a slow send goes as one notice."""
        self._unsent |= raised
        if self._unsent and (not self._sender or self._sender.done()):
            self._sender = asyncio.create_task(self._send())

    async def send_once(self, notice: dict[str, Any]) -> None:
        """For what is not worth sending late."""
        try:
            await versions.publish(notice)
        except Exception as error:
            self._outage.begin(error)

    async def close(self) -> None:
        if self._sender:
            await self._sender
        # Redis's client can take a cancellation for a fault of its own, and raise that instead.
        while self._listener and self._listener.cancel():
            await asyncio.wait([self._listener], timeout=0.1)

    async def _send(self) -> None:
        while self._unsent:
            raised, self._unsent = self._unsent, {}
            try:
                await versions.publish(versions.notice_of(raised))
            except Exception as error:
                self._outage.begin(error)
                self._on_gap()

    async def _listen(self) -> None:
        layer = get_channel_layer()
        assert layer
        channel = await layer.new_channel()
        while True:
            try:
                async with asyncio.timeout(versions.PATIENCE_SECONDS):
                    await layer.group_add(versions.NOTICES, channel)
                self._outage.end()
                self._on_gap()
                try:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(RESUBSCRIBE_SECONDS) as self._subscription:
                            while True:
                                await self._heed(await layer.receive(channel))
                finally:
                    self._subscription = None
            except Exception as error:
                self._outage.begin(error)
                self._on_gap()
                await self._pause()

    async def _pause(self) -> None:
        over = asyncio.Event()
        self._clock.call_at(self._clock.now() + RETRY_AFTER, over.set)
        await over.wait()
