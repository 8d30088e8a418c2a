"""Loading a room's night, and making sure that no fault costs its players any time."""

from collections.abc import Collection
from functools import partial

from games.live import plans
from games.live.attendance import Attendance
from games.live.audience import Audience
from games.live.clock import Clock
from games.live.outages import STALL
from games.live.replica import Replica
from games.live.sockets import TRY_AGAIN, Socket
from games.live.writer import Writer
from games.nights import presence
from games.rules.pace import SECOND

STAMP_MISSED = presence.STAMP_EVERY + 2 * SECOND


class Recovery:
    def __init__(
        self,
        replica: Replica,
        attendance: Attendance,
        audience: Audience,
        writer: Writer,
        clock: Clock,
    ) -> None:
        self._replica, self._attendance, self._audience = replica, attendance, audience
        self._writer, self._clock = writer, clock
        self.loaded = False
        """False at first, and again from when the database fails until it is back."""
        self.cut_off: list[int | None] = []
        """The attendees whose sockets have been lost to an interruption."""

    async def load(self, sockets: Collection[Socket]) -> None:
        await self._replica.load()
        self._audience.stopwatch.take_over(self._replica.night.race)
        now, latest = self._clock.now(), max(self._replica.night.seen.values(), default=0)
        self._attendance.begin(now)
        # If no process has stamped anyone lately, or since this one started, none had the table.
        unattended = latest < max(self._clock.started, now - STAMP_MISSED)
        if set_back := latest >= now + STALL:
            await self._writer.run(partial(presence.rewind, self._replica.night.id, now))
            await self._replica.load()
        # First, so that no other process takes those who are here for gone.
        await self.see_in(sockets)
        await self._replica.refresh()
        overdue = plans.is_overdue(self._replica.night, now)
        if unattended or set_back or overdue or self._audience.on_hold:
            await self._replica.commit(plans.full_timers)
        self.loaded = True
        await self._audience.resume()

    async def see_in(self, sockets: Collection[Socket]) -> None:
        """Their last stamps may show that a process died, so those are read before the next."""
        await self._replica.commit(plans.full_timers_if_cut_off)
        if attendees := [socket.ticket.attendee for socket in sockets if socket.ticket.user]:
            await self._writer.run(partial(self._stamp, attendees), self._replica.night.id)

    def _stamp(self, attendees: list[int | None]) -> None:
        now = self._clock.sync()
        presence.stamp(attendees, now)
        presence.note_meetings([self._replica.night.id], now)

    async def start_over(self, sockets: Collection[Socket]) -> None:
        """Do as a restart does: sockets may be dead, so the table waits for a page to come back."""
        self.loaded = False
        for socket in list(sockets):
            await socket.dismiss(TRY_AGAIN)
        await self._writer.run(self._clock.sync)
        self._replica.end_interruption()
        self._attendance.forget()
        attendees, self.cut_off = self.cut_off, []
        # They stay present, but as of before the new start, so that `load` finds it unattended.
        seen_at = max(self._clock.started, self._clock.now() - STAMP_MISSED) - SECOND
        await self._writer.run(partial(presence.rewind, self._replica.night.id, seen_at))
        await self._writer.run(partial(presence.stamp, attendees, seen_at, leaving=True))
        if attendees:
            # The table may go on in another process.
            await self._replica.commit(plans.full_timers)
        else:
            # Everyone had left a ballot to run by itself.
            await self.load(sockets)

    async def note_failure(self) -> None:
        """One failure of the database may be a blip, which only its sender hears of."""
        if not self.loaded:
            await self._audience.hold()
        self.loaded = False

    async def note_stall(self) -> None:
        self._replica.stalled = True
        await self._audience.hold()

    async def end_stall(self) -> None:
        if self._replica.stalled and not self._writer.is_stuck:
            await self._replica.commit(plans.full_timers)
            self._replica.stalled = False
            await self._audience.resume()
