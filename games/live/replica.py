"""A room's copy of its night, which changes only once the database's has."""

from functools import partial

from games.live.clock import Clock
from games.live.plans import Plan
from games.live.writer import Writer
from games.services.loading import load_night, refresh_night
from games.services.snapshots import NightSnapshot
from games.services.versions import Stale


class Replica:
    night: NightSnapshot

    def __init__(self, night_id: int, writer: Writer, clock: Clock) -> None:
        self._id, self._writer, self._clock = night_id, writer, clock

    async def load(self) -> None:
        self.night = await self._writer.run(partial(load_night, self._id), self._id)

    async def refresh(self) -> None:
        self.night = await self._writer.run(partial(refresh_night, self.night), self._id)

    async def commit(self, plan: Plan) -> bool:
        """Make the write that `plan` asks for, and say whether it asked for one."""
        while write := plan(self.night, self._clock.now()):
            try:
                self.night = await self._writer.run(write, self._id)
            except Stale:
                await self.refresh()
            else:
                return True
        return False
