"""Flagging near-duplicates, against a bounded number of other cards."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_

from django.db.models import Q
from rapidfuzz import fuzz, process

from games.models import Card, Deck, Review
from games.models.decks import NOT_SHARED
from games.rules.words import words

ALIKE_FROM = 85
"""Out of 100. "Cat" and "Cats" score 86."""
ARTICLES = frozenset(["a", "an", "the"])
POOL = 1000
START = 5
NEIGHBORS = 150


def lookalikes(cards: Sequence[Card]) -> dict[int, str]:
    """The text of the closest card that each would be dealt with, by id, if one is close.

    A winner's card is compared with the shipped decks and other winners' cards, and any other
    card with its own deck: in both cases the newest, and older ones that start as it does.
    """
    if not cards:
        return {}
    # Asking for the status by exclusion keeps the database to the narrower indexes.
    shared = Card.objects.playable().exclude(status__in=NOT_SHARED)
    winners = Card.objects.playable().signed().order_by("-written_at")
    starts = {card.fingerprint[:START] for card in cards}
    alike = reduce(or_, (Q(fingerprint__range=(start, start + "\U0010ffff")) for start in starts))
    shipped = set(Deck.objects.shipped().values_list("pk", flat=True))
    own = {card.deck_id for card in cards if not card.match_id} - shipped
    pools = (
        shared.filter(deck__in=shipped),
        winners.filter(status=Review.APPROVED),
        winners.filter(status=Review.WAITING),
        shared.filter(deck__in=[0, *own]).order_by("-pk"),
        shared.filter(alike),
    )

    def home(deck: int | None, match: int | None) -> int | None:
        return None if match or deck in shipped else deck

    texts = defaultdict[int | None, dict[int, str]](dict)
    for pool in pools:
        for pk, text, deck, match in pool.values_list("pk", "text", "deck", "match")[:POOL]:
            texts[home(deck, match)][pk] = text
    homes = {card.pk: home(card.deck_id, card.match_id) for card in cards}
    keys = {at: {pk: _key(text) for pk, text in texts[at].items()} for at in {*homes.values()}}
    closest = {card.pk: _closest(card, keys[homes[card.pk]]) for card in cards}
    return {pk: texts[homes[pk]][other] for pk, other in closest.items() if other}


def lookalikes_within(cards: Sequence[Card]) -> dict[int, str]:
    """The same within one deck. In a big one, a card meets only its alphabetical neighbors."""
    ordered = sorted((_key(card.text), card.pk, card.text) for card in cards)
    keys, found = [key for key, _, _ in ordered], dict[int, str]()
    for at, (key, pk, text) in enumerate(ordered):
        after = keys[at + 1 : at + 1 + NEIGHBORS]
        if hit := process.extractOne(key, after, scorer=fuzz.ratio, score_cutoff=ALIKE_FROM):
            _, other, found[pk] = ordered[at + 1 + hit[2]]
            found.setdefault(other, text)
    return found


def _closest(card: Card, keys: dict[int, str]) -> int | None:
    key = _key(card.text)
    hits = process.extract(key, keys, scorer=fuzz.ratio, score_cutoff=ALIKE_FROM, limit=2)
    return next((pk for _, _, pk in hits if pk != card.pk), None)


def _key(text: str) -> str:
    return "".join(word for word in words(text) if word not in ARTICLES) or text
