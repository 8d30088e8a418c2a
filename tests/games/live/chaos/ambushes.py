"""Each night lies in wait for one phase, since chance alone seldom hits the fleeting ones."""

from itertools import product
from typing import NamedTuple

from tests.games.live.chaos.phases import THING_A_MA_BOTS, THING_THING

MISHAPS = ("drop", "return", "leave", "remove", "double-send", "asleep")


class Ambush(NamedTuple):
    mishap: str
    phase: str

    @property
    def ways(self):
        """The ways of playing that have this phase."""
        if self.phase in THING_THING:
            return ["thing-thing"]
        return ["one_screen"] if self.phase == "one screen" else ["typed", "typed", "aloud"]

    @property
    def is_at_ballot(self):
        return self.phase in ("proposing", "voting")


AMBUSHES = [Ambush(*pair) for pair in product(MISHAPS, THING_THING + THING_A_MA_BOTS)]


def ambush_for(seed):
    return AMBUSHES[seed % len(AMBUSHES)]
