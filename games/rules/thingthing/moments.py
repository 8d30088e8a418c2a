"""What in a move is worth a cheer or a groan."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from games.rules.basics import CardId, Seat, Setup, Tagged
from games.rules.events import SignedCardPlayed, WentOut
from games.rules.thingthing import challenges
from games.rules.thingthing.events import CalledThing, Overruled, Stood, WatchersVoted
from games.rules.thingthing.state import State

COMMONPLACE = 1 / 4
"""With this share of a deck signed, only a card that has never been played is an event."""


class Ruling(Tagged, frozen=True):
    fits: bool
    card: CardId | None
    category: str
    by: tuple[Seat, ...] = ()
    """The judges who decided, or the owner who took it back."""
    taken_back: bool = False
    watchers: WatchersVoted | None = None
    """Their votes, if those decided."""
    speaker: Seat | None = None
    """Whose category it is, if it was said aloud."""


class SignedPlay(Tagged, frozen=True):
    cards: tuple[CardId, ...]


class SignedDraw(Tagged, frozen=True):
    cards: tuple[CardId, ...]


def public(setup: Setup, before: State, told: Sequence[Tagged]) -> Iterator[Tagged]:
    """The greatest first."""
    yield from (event for event in told if isinstance(event, WentOut))
    votes = None
    for event in told:
        if isinstance(event, WatchersVoted):
            votes = event
        elif isinstance(event, Overruled | Stood):
            ruling = _ruling(setup, before, event, votes)
            yield replace(ruling, speaker=before.turn.player) if before.turn.is_spoken else ruling
            votes = None
    played = [event.card for event in told if isinstance(event, SignedCardPlayed)]
    if cards := _rare(setup, played):
        yield SignedPlay(cards)
    yield from (event for event in told if isinstance(event, CalledThing))


def private(setup: Setup, before: State | None, after: State) -> dict[Seat, Tagged]:
    if before and before.hands is after.hands:
        return {}
    # A card that comes back from the table is no surprise.
    known = {each.card for each in before.turn.table}.union(*before.hands) if before else ()
    drawn = ([card for card in hand if card not in known] for hand in after.hands)
    signed = (_rare(setup, [card for card in cards if setup.cards[card].signed]) for cards in drawn)
    return {seat: SignedDraw(cards) for seat, cards in enumerate(signed) if cards}


def _ruling(
    setup: Setup, before: State, event: Overruled | Stood, votes: WatchersVoted | None
) -> Ruling:
    category = before.turn.wordings[-1] if before.turn.wordings else ""
    if isinstance(event, Overruled):
        if event.seat is None:
            return Ruling(True, event.card, category, watchers=votes)
        return Ruling(True, event.card, category, (event.seat,))
    if event.taken_back:
        return Ruling(False, event.card, category, (event.seat,), taken_back=True)
    dispute = next((each for each in before.turn.disputes if each.card == event.card), None)
    bench = tuple(sorted(challenges.judges(setup, before, dispute))) if dispute else ()
    return Ruling(False, event.card, category, bench, watchers=None if bench else votes)


def _rare(setup: Setup, signed: Sequence[CardId]) -> tuple[CardId, ...]:
    if signed and sum(card.signed for card in setup.cards) >= COMMONPLACE * len(setup.cards):
        return tuple(card for card in signed if setup.cards[card].fresh)
    return tuple(signed)
