"""One night inside one process: its state, its sockets, one task and one timer."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from django.utils.html import format_html

from games.live import envelope, plans
from games.live.clock import Clock
from games.live.rendering import Renderer
from games.live.timing import Line, Stopwatch
from games.live.writer import Writer
from games.rules.basics import Refused, refuse_if
from games.rules.pace import SECOND, Millis
from games.services import presence
from games.services.loading import load_night
from games.services.snapshots import NightSnapshot
from games.services.versions import Stale

logger = logging.getLogger(__name__)

NOT_WELCOME = 4403
"""The close code that makes a page reload, to find out why."""
TRY_AGAIN = 4500
RETRY_AFTER = SECOND


class Socket(Protocol):
    user: int
    attendee: int
    line: Line

    async def ping(self) -> None: ...

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...


class Room:
    night: NightSnapshot

    def __init__(
        self, night_id: int, writer: Writer, clock: Clock, on_end: Callable[[], object]
    ) -> None:
        self.night_id = night_id
        self.sockets: set[Socket] = set()
        self._writer = writer
        self._clock = clock
        self._on_end = on_end
        self._renderer = Renderer()
        self._stopwatch = Stopwatch(clock)
        self._loaded = False
        self._shown: dict[Socket, dict[str, str]] = {}
        self._stamped: frozenset[int] = frozenset()
        self._cancel_timer: Callable[[], None] = lambda: None
        self._jobs: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue()
        self.task = asyncio.create_task(self._run(), context=contextvars.Context())

    def enter(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self._jobs.put_nowait(partial(self._welcome, socket))

    def leave(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self._shown.pop(socket, None)
        if not self.sockets:
            self._jobs.put_nowait(partial(self._catch_up, 0))

    def receive(self, socket: Socket, message: str | None) -> None:
        self._jobs.put_nowait(partial(self._answer, socket, message, self._clock.monotonic()))

    def notice(self, version: int) -> None:
        if not self._loaded or version > self.night.version:
            self._jobs.put_nowait(partial(self._catch_up, version))

    def pulse(self, pulse: presence.Pulse) -> None:
        self._stamped = pulse.present
        self._jobs.put_nowait(partial(self._catch_up, pulse.version))

    async def idle(self) -> None:
        await self._jobs.join()

    @property
    def _present(self) -> frozenset[int]:
        return self._stamped.union(socket.user for socket in self.sockets)

    @property
    def _needed(self) -> bool:
        """A ballot is short, and runs to its end even if everyone has gone to see the wall."""
        voting = self._loaded and self.night.match and self.night.match.open_ballot
        return bool(self.sockets or voting or not self._jobs.empty())

    async def _run(self) -> None:
        while self._needed:
            job = await self._jobs.get()
            earliest = 0
            try:
                await job()
                if self._loaded:
                    while await self._commit(partial(plans.roll_call, self._present)):
                        pass
                    await self._show()
            except Exception:
                logger.exception("Night %s failed to make a move", self.night_id)
                earliest = self._clock.now() + RETRY_AFTER
            self._set_timer(earliest)
            self._jobs.task_done()
        self._cancel_timer()
        self._on_end()

    async def _welcome(self, socket: Socket) -> None:
        try:
            if not self._loaded:
                await self._load()
            else:
                # The notice that this person has joined may still be on its way.
                await self._catch_up((await self._read_pulse()).version)
            await self._writer.run(partial(presence.stamp, [socket.attendee], self._clock.now()))
            self._stamped |= {socket.user}
            await self._commit(partial(plans.return_from_away, socket.user))
        except Exception:
            await socket.close(TRY_AGAIN)
            raise
        if socket in self.sockets:
            self._shown[socket] = {}

    async def _load(self) -> None:
        pulse = await self._read_pulse()
        self._stamped = pulse.present
        await self._reload()
        self._stopwatch.take_over(self.night.race)
        # If no process has stamped anyone since this one started, the server was down.
        unattended = pulse.last_seen is None or pulse.last_seen < self._clock.started
        if unattended or plans.is_overdue(self.night, self._clock.now()):
            await self._commit(plans.full_timers)
        self._loaded = True

    async def _read_pulse(self) -> presence.Pulse:
        read = partial(presence.pulses, [self.night_id], self._clock.now())
        return (await self._writer.run(read))[self.night_id]

    async def _reload(self) -> None:
        self.night = await self._writer.run(partial(load_night, self.night_id))

    async def _catch_up(self, version: int) -> None:
        if self._loaded and version > self.night.version:
            await self._reload()

    async def _answer(self, socket: Socket, text: str | None, received_at: Millis) -> None:
        measured = self._stopwatch.read(received_at)
        message = plans.Message(socket.user, text, measured, socket.line.round_trip)
        try:
            await self._commit(partial(plans.request, message))
            refuse_if(message.refusal)
        except Refused as refusal:
            await self._alert(socket, str(refusal))
        except Exception:
            await self._alert(socket, "That couldn't be saved, so try again in a moment.")
            raise

    async def _commit(self, plan: plans.Plan) -> bool:
        """Make the write that `plan` asks for, and say whether it asked for one."""
        while write := plan(self.night, self._clock.now()):
            try:
                self.night = await self._writer.run(write)
            except Stale:
                await self._reload()
            else:
                return True
        return False

    async def _show(self) -> None:
        """Send each socket the regions that differ from what it was last sent."""
        present, updates = self._present, {}
        self._renderer.next_frame()
        for socket, shown in list(self._shown.items()):
            if self.night.closed or not self.night.person(socket.user):
                self._shown.pop(socket, None)
                await socket.close(NOT_WELCOME)
                continue
            page = self._renderer.render(self.night, socket.user, present)
            if changed := {name: html for name, html in page.items() if shown.get(name) != html}:
                shown.update(changed)
                updates[socket] = changed
        # Everything is rendered first, so that a new card leaves for every phone together.
        self._stopwatch.start(self.night.race)
        now = self._clock.now()
        for socket, changed in updates.items():
            await socket.send(envelope.encode(changed, now))

    async def _alert(self, socket: Socket, sentence: str) -> None:
        if socket in self.sockets:
            now = self._clock.now()
            # A new id makes the same sentence appear, and be read out, a second time.
            html = format_html('<p id="alert-{}">{}</p>', now, sentence)
            await socket.send(envelope.encode({"alert": html}, now))

    def _set_timer(self, earliest: Millis) -> None:
        self._cancel_timer()
        if self._loaded and (deadline := plans.deadline(self.night)) is not None:
            expire = partial(self._jobs.put_nowait, partial(self._commit, plans.expiry))
            self._cancel_timer = self._clock.call_at(max(deadline, earliest), expire)
