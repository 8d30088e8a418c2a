"""Thing Thing told from its events: a chapter for each category, and those argued over most."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.rules.basics import CardId, Seat, Tagged
from games.rules.events import Left
from games.rules.state import Log
from games.rules.thingthing import events

MOST_DISPUTED = 3

Outcome = Literal["overruled", "withdrawn", "stood", "taken_back", "adjusted"]


class Chapter(Struct, frozen=True):
    turn: int
    declared: events.Declared | None
    """None for the deal, and for a run of passes."""
    log: Log


def chapters(told: Sequence[Tagged]) -> tuple[Chapter, ...]:
    turn, entries = 0, list[tuple[int, Tagged]]()
    found: list[tuple[int, events.Declared | None, list[tuple[int, Tagged]]]] = [(0, None, entries)]
    for number, event in enumerate(told):
        if isinstance(event, events.Declared):
            turn, entries = turn + 1, []
            found.append((turn, event, entries))
            continue
        # Losing a category is the end of the turn that declared it.
        if isinstance(event, events.Passed) and event.reason != "sent_back":
            turn += 1
            if found[-1][1]:
                entries = []
                found.append((turn, None, entries))
        entries.append((number, event))
    return tuple(Chapter(turn, declared, Log(tuple(entries))) for turn, declared, entries in found)


def played(told: Sequence[Tagged]) -> frozenset[CardId]:
    declared = (card for each in told if isinstance(each, events.Declared) for card in each.cards)
    return frozenset(declared).union(each.card for each in told if isinstance(each, events.Added))


class Objection(Struct, frozen=True):
    seat: Seat
    card: CardId | None
    outcome: Outcome | None = None
    """None if it was never settled."""
    judge: Seat | None = None
    """Who overruled it, unless the watchers did."""


class Category(Struct, frozen=True):
    match: int
    """Its match's index among those that were given."""
    seat: Seat
    cards: tuple[CardId, ...]
    wordings: tuple[str, ...]
    challenges: tuple[Objection, ...] = ()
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
            return replace(category, challenges=(*challenges, Objection(seat, card)))
        case events.Discarded():
            return replace(category, fate="survived")
        case events.Adjusted(_, wording):
            category = replace(category, wordings=(*category.wordings, wording))
    settled = (each if each.outcome else _settle(each, event) for each in challenges)
    return replace(category, challenges=tuple(settled))


def _settle(challenge: Objection, event: Tagged) -> Objection:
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
