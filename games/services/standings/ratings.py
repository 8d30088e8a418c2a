"""What one game does to the ratings of those who played it."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# PlackettLuce, OpenSkill's default, misranks ties.
MODEL = BradleyTerryFull()
FIRST_RATING = 1000
POINTS_PER_MU = 20
DIGITS = 4
"""Rounding lets the ripple from a voided match die out, far below one point."""


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def rating(self) -> int:
        """From mu alone: mu - 3 sigma can rise for coming last, which looks like a mistake."""
        return round(FIRST_RATING + POINTS_PER_MU * (self.mu - MODEL.mu))


def stored_skill(mu: float | None, sigma: float | None) -> Skill | None:
    return None if mu is None or sigma is None else Skill(mu, sigma)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = MODEL.rate([[MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [Skill(round(each.mu, DIGITS), round(each.sigma, DIGITS)) for [each] in teams]
