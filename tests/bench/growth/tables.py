"""Tables that take turns to move, and what each move costs their server."""

import asyncio
import time
from collections import Counter

from tests.bench.load.moves import HELD
from tests.bench.load.site import SiteTable

LAP_SECONDS = 0.03
"""Keeps each socket under its limit of messages a second."""
FULL_HAND, SHORT_HAND = 7, 4


class Bill:
    """Moves and their CPU time, by kind."""

    def __init__(self):
        self.moves, self.seconds = Counter(), Counter()

    def ms_each(self, *kinds):
        kinds = kinds or self.moves
        moves = sum(self.moves[kind] for kind in kinds)
        return 1000 * sum(self.seconds[kind] for kind in kinds) / moves if moves else None


class Meter:
    """Charges each move with all the server's CPU time until its next move is sent."""

    def __init__(self, pid):
        # What clock_getcpuclockid(3) gives on Linux. /proc counts only in steps of 10 ms.
        self._clock = ~pid << 3 | 2
        self._last = None

    def read(self):
        return time.clock_gettime(self._clock)

    async def move(self, table, hurry):
        self.settle()
        began = self.read()
        self._last = table.bill, (await table.move(hurry)).kind, began

    def settle(self):
        if self._last:
            bill, kind, began = self._last
            bill.moves[kind] += 1
            bill.seconds[kind] += self.read() - began
        self._last = None


class MeteredTable(SiteTable):
    def __init__(self, meter, number, port, **night):
        super().__init__(number, port, **night)
        self.meter, self.bill, self.games = meter, Bill(), 0

    def choose(self, hurry):
        seat, kind, message = super().choose(hurry)
        self.games += kind == "play_again"
        return seat, kind, message


class EndlessTable(MeteredTable):
    """Nobody plays from a short hand or passes with a full one, so the mix of moves is steady."""

    def choose(self, hurry):
        while True:
            seat, kind, message = super().choose(hurry)
            held = len(HELD.findall(self._pages[seat].get("hand", "")))
            unwanted = {"declare": held < FULL_HAND, "pass": held >= FULL_HAND}
            if not (unwanted | {"add": held <= SHORT_HAND}).get(kind):
                return seat, kind, message
            self.moves -= 1


async def take_turns(tables, done, hurry=False):
    """One move at a time, round the tables, until each is `done`."""
    while playing := [table for table in tables if not done(table)]:
        began = time.perf_counter()
        for table in playing:
            await table.meter.move(table, hurry)
        await asyncio.sleep(began + LAP_SECONDS - time.perf_counter())
    for table in tables:
        table.meter.settle()


def start_bill(tables):
    bill = Bill()
    for table in tables:
        table.bill = bill
    return bill
