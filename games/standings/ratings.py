"""Rating a game, and rating stored matches again in the order in which they ended."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from games.models import Seat
from games.models.matches import SeatQuerySet
from games.rules.registry import GAMES
from games.sql import update_rows

# PlackettLuce, OpenSkill's default, misranks ties.
MODEL = BradleyTerryFull()
FIRST_RATING = 1000
POINTS_PER_MU = 20
DIGITS = 4
"""Rounding lets the ripple from a voided match die out, far below one point."""
FIGURES = ("mu_before", "sigma_before", "rating_before", "mu_after", "sigma_after", "rating_after")


class SkillEstimate(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def rating(self) -> int:
        """From mu alone: mu - 3 sigma can rise for coming last, which looks like a mistake."""
        return round(FIRST_RATING + POINTS_PER_MU * (self.mu - MODEL.mu))


def stored_skill(mu: float | None, sigma: float | None) -> SkillEstimate | None:
    return None if mu is None or sigma is None else SkillEstimate(mu, sigma)


def rate(skills: Sequence[SkillEstimate], places: Sequence[int]) -> list[SkillEstimate]:
    teams = MODEL.rate([[MODEL.rating(*skill)] for skill in skills], ranks=list(places))
    return [SkillEstimate(round(each.mu, DIGITS), round(each.sigma, DIGITS)) for [each] in teams]


class RatedSeat(NamedTuple):
    seat: int
    user: int | None
    place: int
    before: SkillEstimate | None
    after: SkillEstimate | None


def rate_seats(
    game: str, seats: SeatQuerySet, known: dict[int, SkillEstimate]
) -> dict[int, SkillEstimate]:
    """Rate these matches, starting the `known` users there and the others as their seats say.

    Returns the skills at the end: of the known users, and of those whom a change has reached.
    """
    skills, changes = dict(known), []
    for table in _tables(game, seats):
        if not any(each.user in skills for each in table):
            continue
        before = [skills.get(each.user or 0) or each.before or SkillEstimate() for each in table]
        after = rate(before, [each.place for each in table])
        for each, old, new in zip(table, before, after, strict=True):
            if (old, new) != (each.before, each.after):
                changes.append((*old, old.rating, *new, new.rating, each.seat))
            if each.user and (each.user in known or new != each.after):
                skills[each.user] = new
            elif each.user:
                skills.pop(each.user, None)
    update_rows(Seat, FIGURES, ["id"], changes)
    return skills


def _tables(game: str, seats: SeatQuerySet) -> Iterator[list[RatedSeat]]:
    """Each rated match's rated seats. One that has lost its user keeps the skill it began with."""
    rows = seats.in_order_of_results().values_list(
        "match", "pk", "user", "place", "mu_before", "sigma_before", "mu_after", "sigma_after"
    )
    for _, group in groupby(rows.iterator(), key=lambda row: row[0]):
        everyone = list(group)
        table = [
            RatedSeat(seat, user, place, stored_skill(mu, sigma), stored_skill(new_mu, new_sigma))
            for _, seat, user, place, mu, sigma, new_mu, new_sigma in everyone
            if place is not None and (user or mu is not None)
        ]
        if len(table) > 1 and len(everyone) >= GAMES[game].rated_from:
            yield table
