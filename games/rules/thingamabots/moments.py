"""What in a move is worth a cheer or a groan."""

from collections.abc import Iterator, Sequence

from games.rules.basics import Seat, Tagged
from games.rules.thingamabots.events import Stolen, Won


class Jinx(Tagged, frozen=True):
    seats: tuple[Seat, ...]
    cards: int


class Steal(Tagged, frozen=True):
    seat: Seat
    victims: tuple[Seat, ...]
    """Nobody, if the piles were Duh piles or the caller's own."""
    cards: int
    kept: bool
    """The caller only saved their own pile."""


def public(told: Sequence[Tagged]) -> Iterator[Tagged]:
    for event in told:
        if isinstance(event, Won) and len(event.seats) > 1:
            yield Jinx(event.seats, event.cards)
    if not (piles := [event for event in told if isinstance(event, Stolen)]):
        return
    # One call takes every pile that has its robot on top.
    seats = piles[-1].seats
    piles = [pile for pile in piles if pile.seats == seats]
    if len(seats) > 1:
        yield Jinx(seats, sum(pile.cards for pile in piles))
        return
    taken = [pile for pile in piles if pile.owner not in seats]
    victims = tuple(pile.owner for pile in taken if pile.owner is not None)
    yield Steal(seats[0], victims, sum(pile.cards for pile in taken or piles), kept=not taken)
