"""What a night's recap recalls of Thing-a-ma-Bots: the races that were closest."""

from collections.abc import Sequence

from msgspec import Struct

from games.rules.basics import Seat, Tagged
from games.rules.pace import Millis
from games.rules.thingamabots import events

CLOSEST = 3


class Finish(Struct, frozen=True):
    """How one race ended."""

    match: int
    """Its match's index among those that were given."""
    seats: tuple[Seat, ...]
    cards: int
    margin: Millis | None
    by_name: bool

    @property
    def jinx(self) -> bool:
        return len(self.seats) > 1


def closest_races(matches: Sequence[Sequence[Tagged]]) -> tuple[Finish, ...]:
    """Every Jinx is a dead heat, so the pile at stake tells them apart. One caller is no race."""
    finishes = (each for match, told in enumerate(matches) for each in _finishes(match, told))
    races = [each for each in finishes if each.jinx or each.margin is not None]
    races.sort(key=lambda each: (-1 if each.jinx else each.margin, -each.cards))
    return tuple(races[:CLOSEST])


def _finishes(match: int, told: Sequence[Tagged]) -> list[Finish]:
    finishes: list[Finish] = []
    just_won = False
    for event in told:
        match event:
            case events.Won(seats, cards, margin) | events.Stolen(seats, _, cards, margin):
                # One call can steal several piles, and each is an event of its own.
                cards += finishes.pop().cards if just_won else 0
                finishes.append(Finish(match, seats, cards, margin, isinstance(event, events.Won)))
                just_won = True
            case events.Undone() if just_won:
                finishes.pop()
                just_won = False
            case events.Flipped() | events.Oops():
                just_won = False
    return finishes
