"""Loading a room's night, and making sure that no fault costs its players any time."""

from collections.abc import Collection
from functools import partial

from games.live import plans
from games.live.attendance import Attendance
from games.live.audience import Audience
from games.live.clock import Clock
from games.live.replica import Replica
from games.live.sockets import Socket
from games.live.writer import Writer
from games.rules.pace import SECOND
from games.services import presence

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

    async def load(self, sockets: Collection[Socket]) -> None:
        await self._replica.load()
        self._audience.stopwatch.take_over(self._replica.night.race)
        now, seen = self._clock.now(), self._replica.night.seen
        self._attendance.begin(now)
        # If no process has stamped anyone lately, or since this one started, none had the table.
        unattended = max(seen.values(), default=0) < max(self._clock.started, now - STAMP_MISSED)
        # First, so that no other process takes those who are here for gone.
        await self.see_in(sockets)
        if unattended or self._audience.on_hold or plans.is_overdue(self._replica.night, now):
            await self._replica.commit(plans.full_timers)
        self.loaded = True
        await self._audience.resume()

    async def see_in(self, sockets: Collection[Socket]) -> None:
        """Their last stamps may show that a process died, so those are read before the next."""
        await self._replica.commit(plans.full_timers_if_cut_off)
        if attendees := [socket.ticket.attendee for socket in sockets if socket.ticket.user]:
            await self._writer.run(partial(presence.stamp, attendees, self._clock.now()))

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
