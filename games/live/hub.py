"""All the rooms of one process, with its writer, its notice listener and its presence stamps."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from channels.layers import get_channel_layer

from games.live.clock import Clock
from games.live.room import Room, Socket
from games.live.writer import Writer
from games.services import presence
from games.services.versions import NOTICES

logger = logging.getLogger(__name__)

RESUBSCRIBE_SECONDS = 3600
"""Well within the day after which a channel layer forgets a group's members."""


class Hub:
    def __init__(self, clock: Clock | None = None) -> None:
        self.rooms: dict[int, Room] = {}
        self.clock = clock or Clock()
        self._writer = Writer()
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None
        self._cancel_stamp: Callable[[], None] = lambda: None

    def enter(self, night_id: int, socket: Socket) -> Room:
        if not self._listener:
            self._listener = asyncio.create_task(self._listen(), context=contextvars.Context())
            self._stamp_later()
        if night_id not in self.rooms:
            forget = partial(self.rooms.pop, night_id)
            self.rooms[night_id] = Room(night_id, self._writer, self.clock, forget)
        self.rooms[night_id].enter(socket)
        return self.rooms[night_id]

    async def idle(self) -> None:
        """Wait until every room has done what it was given."""
        await asyncio.gather(*self._tasks)
        await asyncio.gather(*(room.idle() for room in self.rooms.values()))

    async def close(self) -> None:
        await self.idle()
        self._cancel_stamp()
        for task in filter(None, [self._listener, *(room.task for room in self.rooms.values())]):
            task.cancel()
            await asyncio.wait([task])
        await self._writer.close()

    async def _listen(self) -> None:
        layer = get_channel_layer()
        assert layer
        channel = await layer.new_channel()
        while True:
            try:
                await layer.group_add(NOTICES, channel)
                async with asyncio.timeout(RESUBSCRIBE_SECONDS):
                    while True:
                        for night_id, version in (await layer.receive(channel))["at"]:
                            if room := self.rooms.get(night_id):
                                room.notice(version)
            except TimeoutError:
                continue

    def _stamp_later(self) -> None:
        due = self.clock.now() + presence.STAMP_EVERY
        self._cancel_stamp = self.clock.call_at(due, lambda: self._spawn(self._stamp()))

    async def _stamp(self) -> None:
        """Stamp everyone here, and check every room's version, which heals a lost notice."""
        self._stamp_later()
        rooms, now = dict(self.rooms), self.clock.now()
        if not rooms:
            return
        sockets = [socket for room in rooms.values() for socket in room.sockets]
        here = [socket.attendee for socket in sockets]
        for socket in sockets:
            await socket.ping()
        try:
            await self._writer.run(partial(presence.stamp, here, now))
            pulses = await self._writer.run(partial(presence.pulses, list(rooms), now))
        except Exception:
            logger.exception("Presence could not be stamped")
            return
        for night_id, pulse in pulses.items():
            if room := self.rooms.get(night_id):
                room.pulse(pulse)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        # The event loop holds only weak references to its tasks.
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
