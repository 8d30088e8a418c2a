"""Thing Thing's story: a chapter for each category, with the passes in between."""

from collections.abc import Sequence

from msgspec import Struct

from games.rules.basics import CardId, Tagged
from games.rules.state import Log
from games.rules.thingthing import events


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
