"""How much of the club's previous night each screen in a lobby is told."""

from datetime import date

from msgspec import Struct

from games.decks.faces import Face
from games.nights.cast import Person
from games.nights.snapshots import NightSnapshot

WINNERS_NAMED = 3


class Reminder(Struct, frozen=True):
    date: date
    games: int
    winners: tuple[Person, ...]
    unnamed: int
    """How many more came first as often."""
    firsts: int
    loser: Person | None
    card: Face | None


def reminder(night: NightSnapshot, user: int | None) -> Reminder | None:
    """Until tonight has results of its own. `user` is None for the TV.

    The club's members are told it all. Anyone else, and the TV, has met only tonight's people, and
    so hears of nobody who is absent, and of no card that was kept "Just for us".
    """
    last = night.require_lobby().last_time
    if not last or night.tallies:
        return None
    here = {each.user: each for each in night.people if each.user in night.admitted_after}
    is_member = user in night.members and user not in last.removed
    if last.children and not is_member:
        return None

    def shown(person: Person | None) -> Person | None:
        if person and person.user in here:
            return here[person.user]
        return person if is_member else None

    winners = tuple(filter(None, map(shown, last.winners)))[:WINNERS_NAMED]
    loser = shown(last.loser)
    card = last.card if is_member or last.sharer in here else None
    if not (winners or loser or card):
        return None
    unnamed = len(last.winners) - len(winners)
    return Reminder(last.date, last.games, winners, unnamed, last.firsts, loser, card)
