"""A room's copy of its night, which changes only once the database's has."""

from functools import partial

from games.live.clock import Clock
from games.live.outages import INTERRUPTION, STALL, Interrupted
from games.live.plans import Plan, Write, full_timers
from games.live.writer import Writer
from games.nights.loading import catch_up_night, load_night
from games.nights.snapshots import NightSnapshot
from games.rules.pace import Millis
from games.versions import Stale


class Replica:
    night: NightSnapshot

    def __init__(self, night_id: int, writer: Writer, clock: Clock) -> None:
        self._id, self._writer, self._clock = night_id, writer, clock
        self.stalled = False
        """The database has kept the room waiting, while the players' time ran on."""
        self._made_up: Millis | None = None
        """How much of the clock's lost time has been dealt with. None until the first load."""

    @property
    def interrupted(self) -> bool:
        self._clock.now()
        return self._lost >= INTERRUPTION

    @property
    def _lost(self) -> Millis:
        return 0 if self._made_up is None else self._clock.lost - self._made_up

    def end_interruption(self) -> None:
        self._clock.now()
        self._made_up = self._clock.lost

    async def load(self) -> None:
        await self._run(partial(load_night, self._id))
        if self._made_up is None:
            self.end_interruption()

    async def refresh(self) -> None:
        await self._run(partial(catch_up_night, self.night))

    async def commit(self, plan: Plan) -> bool:
        """Make the write that `plan` asks for, and say whether it asked for one."""
        while True:
            now = self._clock.now()
            if self._lost >= INTERRUPTION:
                raise Interrupted
            if self._lost:
                self._made_up = self._clock.lost
                await self.commit(full_timers)
                continue
            if not (write := plan(self.night, now)):
                return False
            try:
                await self._run(write)
            except Stale:
                await self.refresh()
            else:
                return True

    async def _run(self, work: Write) -> None:
        began = self._clock.monotonic()
        try:
            self.night = await self._writer.run(partial(self._with_sync, work), self._id)
        finally:
            self.stalled |= self._clock.monotonic() - began >= STALL

    def _with_sync(self, work: Write) -> NightSnapshot:
        night = work()
        # Another process may have seen the database's clock jump first, and restarted the timers.
        if self._made_up is None or night.reload_version != self.night.reload_version:
            self._clock.sync()
        return night
