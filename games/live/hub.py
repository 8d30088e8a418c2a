"""All the rooms of one process, with its writer, its notice listener and its presence stamps."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from channels.layers import get_channel_layer

from games.live.clock import Clock
from games.live.room import Room
from games.live.sockets import NOT_WELCOME, TRY_AGAIN, Socket
from games.live.writer import Writer
from games.rules.pace import MINUTE
from games.services import nights, presence, tickets
from games.services.clock import moment
from games.services.versions import NOTICES

logger = logging.getLogger(__name__)

RESUBSCRIBE_SECONDS = 3600
"""Well within the day after which a channel layer forgets a group's members."""
SWEEP_EVERY = 10 * MINUTE


class Hub:
    def __init__(self, clock: Clock | None = None) -> None:
        self.rooms: dict[int, Room] = {}
        self.clock = clock or Clock()
        self._writer = Writer()
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None
        self._cancel_stamp: Callable[[], None] = lambda: None
        self._swept_at = self.clock.now()

    @property
    def sockets(self) -> list[Socket]:
        return [socket for room in self.rooms.values() for socket in room.sockets]

    def enter(self, socket: Socket) -> Room:
        night_id = socket.ticket.night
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
                        await self._heed(await layer.receive(channel))
            except TimeoutError:
                continue

    async def _heed(self, notice: dict[str, Any]) -> None:
        if notice["type"] == "log_out":
            for socket in self.sockets:
                if socket.ticket.session == notice["session"]:
                    await socket.dismiss(NOT_WELCOME)
            return
        for night_id, version in notice["at"]:
            if room := self.rooms.get(night_id):
                room.notice(version)

    def _stamp_later(self) -> None:
        due = self.clock.now() + presence.STAMP_EVERY
        self._cancel_stamp = self.clock.call_at(due, lambda: self._spawn(self._stamp()))

    async def _stamp(self) -> None:
        """Stamp everyone here, and check every version and log-in, which heals a lost notice."""
        self._stamp_later()
        if not self.rooms:
            return
        for socket in self.sockets:
            await (socket.dismiss(TRY_AGAIN) if socket.line.is_dead else socket.ping())
        held = [socket.ticket for socket in self.sockets]
        try:
            pulses, lapsed = await self._writer.run(partial(self._check, list(self.rooms), held))
        except Exception:
            logger.exception("Presence could not be stamped")
            return
        for socket in self.sockets:
            if socket.ticket in lapsed:
                # Signing up or changing a password gives this browser a new cookie to try.
                await socket.dismiss(TRY_AGAIN)
        for night_id, pulse in pulses.items():
            if room := self.rooms.get(night_id):
                room.pulse(pulse)

    def _check(
        self, rooms: list[int], held: list[tickets.Ticket]
    ) -> tuple[dict[int, presence.Pulse], set[tickets.Ticket]]:
        now = self.clock.now()
        presence.stamp([ticket.attendee for ticket in held], now)
        if now >= self._swept_at + SWEEP_EVERY:
            self._swept_at = now
            nights.close_idle_nights(moment(now))
        return presence.pulses(rooms, now), tickets.lapsed(held)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        # The event loop holds only weak references to its tasks.
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
