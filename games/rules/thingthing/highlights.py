"""What a night's recap recalls of Thing Thing: the categories that were argued over most."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules.basics import CardId, Seat, Tagged
from games.rules.events import Left
from games.rules.thingthing import events

MOST_DISPUTED = 3

Outcome = Literal["overruled", "withdrawn", "stood", "taken_back", "adjusted"]


class Challenge(Struct, frozen=True):
    seat: Seat
    card: CardId | None
    outcome: Outcome | None = None
    """None if it was never settled."""
    judge: Seat | None = None
    """Who overruled it."""


class Category(Struct, frozen=True):
    match: int
    """Its match's index among those that were given."""
    seat: Seat
    cards: tuple[CardId, ...]
    wordings: tuple[str, ...]
    challenges: tuple[Challenge, ...] = ()
    fate: Literal["survived", "sent_back"] | None = None
    """None if its turn was cut short."""


def most_disputed(matches: Sequence[Sequence[Tagged]]) -> tuple[Category, ...]:
    """By challenges, then by rewordings, and then the earliest."""
    played = (each for match, told in enumerate(matches) for each in _categories(match, told))
    disputed = [each for each in played if each.challenges]
    disputed.sort(key=lambda each: (-len(each.challenges), -len(each.wordings)))
    return tuple(disputed[:MOST_DISPUTED])


def _categories(match: int, told: Sequence[Tagged]) -> Iterator[Category]:
    category = None
    for event in told:
        if isinstance(event, events.Declared | events.Passed) and category:
            sent_back = isinstance(event, events.Passed) and event.reason == "sent_back"
            yield replace(category, fate="sent_back") if sent_back else category
            category = None
        if isinstance(event, events.Declared):
            category = Category(match, event.seat, event.cards, (event.category,))
        elif category:
            category = _follow(category, event)
    if category:
        yield category


def _follow(category: Category, event: Tagged) -> Category:
    challenges = category.challenges
    match event:
        case events.Challenged(seat, card):
            return replace(category, challenges=(*challenges, Challenge(seat, card)))
        case events.Discarded():
            return replace(category, fate="survived")
        case events.Adjusted(_, wording):
            category = replace(category, wordings=(*category.wordings, wording))
    settled = (each if each.outcome else _settle(each, event) for each in challenges)
    return replace(category, challenges=tuple(settled))


def _settle(challenge: Challenge, event: Tagged) -> Challenge:
    """A ruling on a card also answers the challenges to it that were still waiting."""
    match event:
        case events.Overruled(judge, challenge.card):
            return replace(challenge, outcome="overruled", judge=judge)
        case events.Withdrew(challenge.seat, challenge.card) | Left(challenge.seat):
            return replace(challenge, outcome="withdrawn")
        case events.Stood(_, challenge.card, taken_back):
            return replace(challenge, outcome="taken_back" if taken_back else "stood")
        case events.Stood(followers=followers) if challenge.card in followers:
            return replace(challenge, outcome="taken_back")
        case events.Adjusted():
            return replace(challenge, outcome="adjusted")
    return challenge
