"""Choosing cards from a hand, and a category for them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from random import Random

from msgspec import Struct

from games.opponents.thingthing.cards import KnownCard, Shares
from games.opponents.thingthing.wordings import UNHEARD_OF, WORDINGS
from games.rules.basics import CardId
from games.rules.thingthing.categories import contains_name
from games.rules.thingthing.turns import MIN_CARDS
from games.rules.words import fingerprint

BLAND = 0.3
"""A tag on more of the deck than this is a catch-all, and is never declared."""
CARDS_PER_SHARE = 6
"""What a tag on the whole deck would cost, in cards drawn."""
WHIM = 1.5
"""How many cards' worth of advantage a computer may give up for variety."""
FONDNESS = 0.8
"""And for a tag that its character loves."""

Hand = Mapping[CardId, KnownCard]


class Play(Struct, frozen=True):
    cards: tuple[CardId, ...]
    category: str
    tag: str | None = None


def tag_plays(
    hand: Hand, shares: Shares, chance: Random, *, most: int, loves: Container[str] = ()
) -> Iterator[Play]:
    """Every play of up to `most` cards that the tags offer, best first."""
    holders = defaultdict(list)
    for card, known in hand.items():
        for tag in known.tags:
            holders[tag].append(card)
    worth = {
        tag: min(len(cards), most)
        - CARDS_PER_SHARE * shares.get(tag, 0)
        + WHIM * chance.random()
        + FONDNESS * (tag in loves)
        for tag, cards in sorted(holders.items())
        if len(cards) >= MIN_CARDS and tag in WORDINGS and shares.get(tag, 0) <= BLAND
    }
    for tag in sorted(worth, key=worth.__getitem__, reverse=True):
        # A card with few tags gets few chances, so it goes first.
        cards = tuple(sorted(holders[tag], key=lambda card: len(hand[card].tags))[:most])
        plain, *jokes = WORDINGS[tag]
        for wording in (*chance.sample(jokes, len(jokes)), plain):
            if _is_allowed(hand, cards, category := f"things {wording}"):
                yield Play(cards, category, tag)
                break


def spelling_plays(hand: Hand, most: int) -> Iterator[Play]:
    holders = defaultdict(list)
    for card, known in hand.items():
        holders[fingerprint(known.name)[:1]].append(card)
    for letter, cards in sorted(holders.items(), key=lambda each: -len(each[1])):
        category = f"things that start with {letter.upper()}"
        chosen = tuple(cards[:most])
        if (
            len(chosen) >= MIN_CARDS
            and "a" <= letter <= "z"
            and _is_allowed(hand, chosen, category)
        ):
            yield Play(chosen, category)


def baffled_plays(hand: Hand, shares: Shares, chance: Random, most: int) -> Iterator[Play]:
    """Cards with no tag but catch-alls would otherwise stay in its hand for ever."""
    unknown = tuple(
        card for card, known in hand.items() if all(shares.get(t, 0) > BLAND for t in known.tags)
    )[:most]
    for category in chance.sample(UNHEARD_OF, len(UNHEARD_OF)):
        if len(unknown) >= MIN_CARDS and _is_allowed(hand, unknown, category):
            yield Play(unknown, category)


def _is_allowed(hand: Hand, cards: tuple[CardId, ...], category: str) -> bool:
    return not any(contains_name(category, hand[card].name) for card in cards)
