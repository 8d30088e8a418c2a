"""A room's copy of its night, which changes only once the database's has."""

from functools import partial

from games.live.clock import Clock
from games.live.outages import STALL
from games.live.plans import Plan, Write
from games.live.writer import Writer
from games.selectors.loading import load_night, refresh_night
from games.selectors.snapshots import NightSnapshot
from games.services.versions import Stale


class Replica:
    night: NightSnapshot

    def __init__(self, night_id: int, writer: Writer, clock: Clock) -> None:
        self._id, self._writer, self._clock = night_id, writer, clock
        self.stalled = False
        """The database has kept the room waiting, while the players' time ran on."""

    async def load(self) -> None:
        await self._run(partial(load_night, self._id))

    async def refresh(self) -> None:
        await self._run(partial(refresh_night, self.night))

    async def commit(self, plan: Plan) -> bool:
        """Make the write that `plan` asks for, and say whether it asked for one."""
        while write := plan(self.night, self._clock.now()):
            try:
                await self._run(write)
            except Stale:
                await self.refresh()
            else:
                return True
        return False

    async def _run(self, work: Write) -> None:
        began = self._clock.monotonic()
        try:
            self.night = await self._writer.run(work, self._id)
        finally:
            self.stalled |= self._clock.monotonic() - began >= STALL
