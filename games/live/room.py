"""One night inside one process: its state, its sockets, one task and one timer."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from games.live import plans
from games.live.attendance import Attendance
from games.live.audience import Audience
from games.live.clock import Clock
from games.live.computers import Computers
from games.live.sockets import TRY_AGAIN, Socket
from games.live.writer import Writer
from games.rules.basics import Refused, refuse_if
from games.rules.pace import SECOND, Millis
from games.services import presence
from games.services.loading import load_night
from games.services.snapshots import NightSnapshot
from games.services.tickets import Ticket
from games.services.versions import Stale

logger = logging.getLogger(__name__)

RETRY_AFTER = SECOND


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
        self._attendance = Attendance(self.sockets, clock.now())
        self._audience = Audience(clock)
        self._computers = Computers()
        self._loaded = False
        self._cancel_timer: Callable[[], None] = lambda: None
        self._jobs: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue()
        self.task = asyncio.create_task(self._run(), context=contextvars.Context())

    def enter(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self._jobs.put_nowait(partial(self._welcome, socket))

    def leave(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self._audience.forget(socket)
        if user := socket.ticket.user:
            self._attendance.note({user: self._clock.now()})
        self._jobs.put_nowait(partial(self._stamp, socket.ticket, self._clock.now()))

    def receive(self, socket: Socket, message: str | None) -> None:
        self._jobs.put_nowait(partial(self._answer, socket, message, self._clock.monotonic()))

    def notice(self, version: int) -> None:
        if not self._loaded or version > self.night.version:
            self._jobs.put_nowait(partial(self._catch_up, version))

    def pulse(self, pulse: presence.Pulse) -> None:
        self._attendance.note(pulse.seen)
        self._jobs.put_nowait(partial(self._catch_up, pulse.version))

    async def idle(self) -> None:
        await self._jobs.join()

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
                    await self._settle()
            except Exception:
                logger.exception("Night %s failed to make a move", self.night_id)
                earliest = self._clock.now() + RETRY_AFTER
            self._set_timer(earliest)
            self._jobs.task_done()
        self._cancel_timer()
        self._on_end()

    async def _settle(self) -> None:
        """What follows every job."""
        while await self._commit(self._take_attendance):
            pass
        await self._audience.show(self.night, self._attendance.present(self._clock.now()))
        self._computers.think(self.night, self._clock.now())

    def _take_attendance(self, night: NightSnapshot, now: Millis) -> plans.Write | None:
        if night.closed:
            return None
        roll_call = plans.roll_call(self._attendance.present(now), night, now)
        return roll_call or self._attendance.pass_controls(night, now)

    async def _welcome(self, socket: Socket) -> None:
        try:
            if not self._loaded:
                await self._load()
            else:
                # The notice that this person has joined may still be on its way.
                pulses = partial(presence.pulses, [self.night_id], self._clock.now())
                await self._catch_up((await self._writer.run(pulses))[self.night_id].version)
            await self._stamp(socket.ticket, self._clock.now())
            if user := socket.ticket.user:
                await self._commit(partial(plans.return_from_away, user))
        except Exception:
            await socket.dismiss(TRY_AGAIN)
            raise
        if socket in self.sockets:
            await self._audience.admit(socket, self.night)

    async def _stamp(self, ticket: Ticket, now: Millis) -> None:
        if ticket.user:
            await self._writer.run(partial(presence.stamp, [ticket.attendee], now))

    async def _load(self) -> None:
        await self._reload()
        self._audience.stopwatch.take_over(self.night.race)
        now, seen = self._clock.now(), self.night.seen
        # If no process has stamped anyone since this one started, the server was down.
        unattended = not presence.present(seen, now) or max(seen.values()) < self._clock.started
        if unattended or plans.is_overdue(self.night, now):
            await self._commit(plans.full_timers)
        self._loaded = True

    async def _reload(self) -> None:
        self.night = await self._writer.run(partial(load_night, self.night_id))
        self._attendance.note(self.night.seen)

    async def _catch_up(self, version: int) -> None:
        if self._loaded and version > self.night.version:
            await self._reload()

    async def _answer(self, socket: Socket, text: str | None, received_at: Millis) -> None:
        assert socket.ticket.user
        measured = self._audience.stopwatch.read(received_at)
        message = plans.Message(socket.ticket.user, text, measured, socket.line.round_trip)
        try:
            await self._commit(partial(plans.request, message))
            refuse_if(message.refusal)
        except Refused as refusal:
            await self._audience.alert(socket, str(refusal))
        except Exception:
            await self._audience.alert(socket, "That couldn't be saved, so try again in a moment.")
            raise

    async def _wake(self) -> None:
        if not await self._commit(plans.expiry):
            await self._commit(self._computers.move)

    async def _commit(self, plan: plans.Plan) -> bool:
        """Make the write that `plan` asks for, and say whether it asked for one."""
        while write := plan(self.night, self._clock.now()):
            try:
                self.night = await self._writer.run(write)
            except Stale:
                await self._reload()
            else:
                self._attendance.note(self.night.seen)
                return True
        return False

    def _set_timer(self, earliest: Millis) -> None:
        self._cancel_timer()
        if not self._loaded or self.night.closed:
            return
        moments = [
            plans.deadline(self.night),
            self._computers.due,
            self._attendance.stand_in_due(self.night, self._clock.now()),
            self._audience.tv_due,
        ]
        if due := min(filter(None, moments), default=None):
            wake = partial(self._jobs.put_nowait, self._wake)
            self._cancel_timer = self._clock.call_at(max(due, earliest), wake)
