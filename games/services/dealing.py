"""Choosing the cards that a match is dealt from."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.db.models import Case, F, Q, When
from django.db.models.expressions import CombinedExpression

from games.models import Card, Deck, Night
from games.rules.basics import Thing
from games.selectors.cast import Person
from games.selectors.night_decks import NightDecks
from games.selectors.snapshots import MatchSnapshot

CARDS_IN_A_MATCH = 400
PRIME = 2**31 - 1
COLUMNS = ("pk", "deck", "author", "match", "played", "dealt", "text", "folded", "emoji")


def copy_cards(night: Night, players: Sequence[Person]) -> tuple[Thing, ...]:
    """A match's own copy of its cards, one of each.

    When there are too many, this table's winners' cards come first, then other winners' cards,
    and those drawn earlier tonight come last.
    """
    authors = [person.user for person in players if person.user]
    tagged = any(person.level or person.sample for person in players)
    decks = NightDecks(night)
    house = [deck.pk for deck in decks.house]
    ours = Q(deck__in=house) | Q(author__in=authors, match__isnull=False)
    found = decks.cards(authors)
    found = found.order_by(_first(ours), _first(Q(match__isnull=False)), "played", _shuffled())
    rows = found.values_list(*COLUMNS, "deck__kind", *(["tags"] if tagged else []), named=True)

    def is_ours(card: Any) -> bool:
        return card.deck in house or bool(card.match and card.author in authors)

    def seen(card: Any) -> int:
        return 0 if card.match else night.drawn.get(str(card.pk), 0)

    cards, unseen = [], set()
    for card in rows.iterator(CARDS_IN_A_MATCH):
        cards.append(card)
        if not seen(card):
            unseen.add(card.folded)
        if len(unseen) == CARDS_IN_A_MATCH:
            # The rest of a big deck would lose to these, so it is never read.
            break
    cards.sort(key=lambda card: (not is_ours(card), not card.match, card.played, seen(card)))
    distinct: dict[str, Any] = {}
    for card in cards:
        distinct.setdefault(card.folded, card)
    chosen = list(distinct.values())[:CARDS_IN_A_MATCH]
    if new := [c.pk for c in chosen if not c.dealt and c.deck__kind != Deck.Kind.BUILT_IN]:
        Card.objects.filter(pk__in=new).update(dealt=True)
    return tuple(
        Thing(
            card.pk,
            card.text,
            card.emoji,
            signed=bool(card.match),
            fresh=bool(card.match) and is_ours(card) and not card.played,
            seen=seen(card),
            tags=frozenset(card.tags if tagged else ()),
        )
        for card in chosen
    )


def note_drawn(night_id: int, match: MatchSnapshot) -> None:
    """Remember the cards that a finished match showed, so that tonight's next deals others."""
    if drawn := {str(match.card_id(card)): match.id for card in match.game.drawn(match.state)}:
        night = Night.objects.filter(pk=night_id)
        night.update(drawn=night.values_list("drawn", flat=True).get() | drawn)


def _first(these: Q) -> Case:
    return Case(When(these, then=0), default=1)


def _shuffled() -> CombinedExpression:
    """A new order each time. On SQLite, `order_by("?")` calls back into Python for every row."""
    return (F("pk") * secrets.randbits(31) + secrets.randbits(31)) % PRIME
