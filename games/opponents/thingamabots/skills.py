"""What sets easy, normal and sharp apart."""

from random import Random

from msgspec import Struct

from games.rules.basics import Level
from games.rules.pace import Millis

SPREAD = 0.18
"""Of the logarithm of a reaction time, which gives the long slow tail that people have."""
QUICKEST_SHARE = 0.65
SLOWEST_SHARE = 1.6


class Skill(Struct, frozen=True):
    reaction: Millis
    """The median time to call a card that it is sure of, in the smallest pile."""
    recall: float
    """The chance of knowing a name that was given on the last flip."""
    retention: float
    """How much of that chance survives each further card in the center."""
    watchfulness: float
    """The chance of seeing during the look that a card matches a pile."""
    rashness: float
    """The chance of calling a robot that is only familiar."""
    clumsiness: float
    """The chance of the wrong button, or of calling a name that doesn't count on this card."""

    def react(self, chance: Random, effort: float = 1) -> Millis:
        share = min(max(chance.lognormvariate(0, SPREAD), QUICKEST_SHARE), SLOWEST_SHARE)
        return round(self.reaction * effort * share)


SKILLS = {
    Level.EASY: Skill(
        reaction=2300, recall=0.5, retention=0.8, watchfulness=0.15, rashness=0.3, clumsiness=0.06
    ),
    Level.NORMAL: Skill(
        reaction=1700,
        recall=0.85,
        retention=0.88,
        watchfulness=0.55,
        rashness=0.25,
        clumsiness=0.04,
    ),
    Level.SHARP: Skill(
        reaction=1050,
        recall=0.97,
        retention=0.96,
        watchfulness=0.9,
        rashness=0.2,
        clumsiness=0.015,
    ),
}
