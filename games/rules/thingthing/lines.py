"""What can be laughed at in Thing Thing: categories, added cards, pleas and winners' cards."""

from collections.abc import Iterator, Sequence
from typing import Literal

from games.rules.basics import CardId, Seat, Setup, Tagged
from games.rules.events import SignedCardPlayed
from games.rules.lines import Line
from games.rules.thingthing import events
from games.rules.thingthing.state import State


class TableLine(Line, frozen=True, kw_only=True):
    kind: Literal["category", "added", "plea", "card"]
    category: str = ""
    """The wording that an added card or a plea answered."""
    spoken: bool = False
    """The category, or the one that a card was added to, was said aloud and has no text."""

    @property
    def is_redacted(self) -> bool:
        return self.kind in ("category", "plea") and not (self.text or self.spoken)


def on_show(setup: Setup, state: State) -> tuple[TableLine, ...]:
    turn = state.last_play.turn if state.last_play else state.turn
    if not turn.wordings:
        return ()
    play, wording = sum(state.declarations), turn.wordings[-1]
    own = turn.cards_of(turn.player)
    lines = [_category(play, turn.wording, turn.player, wording, own, turn.is_spoken)]
    lines += [_signed(card) for card in own if setup.cards[card].signed]
    lines += [
        _added(
            play, each.owner, each.card, turn.wordings[each.wording], each.wording in turn.spoken
        )
        for each in turn.table
        if each.owner != turn.player
    ]
    if turn.plea and turn.plea.plea:
        lines.append(_plea(play, turn.plea, wording))
    return tuple(lines)


def told_in(told: Sequence[Tagged]) -> Iterator[TableLine]:
    play, rewordings, wording, own = 0, 0, "", tuple[CardId, ...]()
    signed: set[CardId] = set()
    spoken = False
    for event in told:
        match event:
            case events.Declared(seat, own, wording, spoken):
                play, rewordings = play + 1, 0
                yield _category(play, rewordings, seat, wording, own, spoken)
            case events.Adjusted(seat, wording, spoken):
                rewordings += 1
                yield _category(play, rewordings, seat, wording, own, spoken)
            case events.Stood(card=card):
                own = tuple(each for each in own if each != card)
            case SignedCardPlayed(card) if card in own and card not in signed:
                signed.add(card)
                yield _signed(card)
            case events.Added(seat, card):
                yield _added(play, seat, card, wording, spoken)
            case events.Pleaded():
                yield _plea(play, event, wording)


def category_key(play: int, wording: int) -> str:
    """`play` counts the categories that have been declared in the game."""
    return f"category-{play}-{wording}"


def added_key(play: int, card: CardId) -> str:
    return f"added-{play}-{card}"


def signed_key(card: CardId) -> str:
    return f"card-{card}"


def plea_key(play: int, challenge: int) -> str:
    return f"plea-{play}-{challenge}"


def _category(
    play: int, wording: int, seat: Seat, text: str, cards: tuple[CardId, ...], spoken: bool
) -> TableLine:
    key = category_key(play, wording)
    return TableLine(key=key, kind="category", seat=seat, text=text, cards=cards, spoken=spoken)


def _added(play: int, seat: Seat, card: CardId, category: str, spoken: bool) -> TableLine:
    key = added_key(play, card)
    return TableLine(
        key=key, kind="added", seat=seat, cards=(card,), category=category, spoken=spoken
    )


def _signed(card: CardId) -> TableLine:
    return TableLine(key=signed_key(card), kind="card", seat=None, cards=(card,))


def _plea(play: int, pleaded: events.Pleaded, category: str) -> TableLine:
    return TableLine(
        key=plea_key(play, pleaded.challenge),
        kind="plea",
        seat=pleaded.seat,
        text=pleaded.plea,
        cards=() if pleaded.card is None else (pleaded.card,),
        category=category,
    )
