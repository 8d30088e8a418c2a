"""Choosing cards from a hand, and a category for them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from random import Random

from msgspec import Struct

from games.opponents.thingthing.guessing import Shares, shared_tags
from games.opponents.thingthing.meanings import KnownCard
from games.opponents.thingthing.vocabulary import KINDS
from games.opponents.thingthing.wordings import CATCH_ALLS, WORDINGS
from games.rules.basics import CardId
from games.rules.thingthing.categories import contains_name
from games.rules.thingthing.turns import MIN_CARDS

BROAD = 0.22
"""A tag on more of the deck than this invites adds, so it is narrowed with a second."""
BLAND = 0.35
"""One on more than this is not worth declaring alone."""
CARDS_PER_SHARE = 6
"""What a tag on the whole deck would cost, in cards drawn."""
WHIM = 1.5
"""How many cards' worth of advantage a computer may give up for variety."""
CATCH_ALL_CHANCE = 0.5
STUCK_CARDS = 4
"""With this many untagged cards it stops hoping for a better draw, or the game could die."""

Hand = Mapping[CardId, KnownCard]


class Play(Struct, frozen=True):
    cards: tuple[CardId, ...]
    category: str


def choose_play(
    hand: Hand, shares: Shares, chance: Random, *, most: int, may_spell: bool, bold: bool
) -> Play | None:
    """The best play of up to `most` cards. Those who are `bold` don't mind being bland."""
    if play := next(tag_plays(hand, shares, chance, most=most, bold=bold), None):
        return play
    if may_spell and (play := next(_initial_plays(hand, most), None)):
        return play
    # A catch-all lets everyone add everything, so it is kept for cards with no other way out.
    untagged = [card for card in hand if not hand[card].tagged]
    if bold or len(untagged) >= STUCK_CARDS or (untagged and chance.random() < CATCH_ALL_CHANCE):
        cards = tuple(dict.fromkeys([*untagged, *hand]))[:most]
        return _first_allowed(hand, cards, chance.sample(CATCH_ALLS, len(CATCH_ALLS)))
    return None


def tag_plays(
    hand: Hand, shares: Shares, chance: Random, *, most: int, bold: bool = False
) -> Iterator[Play]:
    """Every play that the tags offer, best first."""
    holders = defaultdict(list)
    for card, known in hand.items():
        for tag in known.tags:
            holders[tag].append(card)
    worth = {
        tag: min(len(cards), most) - CARDS_PER_SHARE * shares.get(tag, 0) + WHIM * chance.random()
        for tag, cards in sorted(holders.items())
        if len(cards) >= MIN_CARDS and tag in WORDINGS
    }
    for tag in sorted(worth, key=worth.__getitem__, reverse=True):
        # A card with few tags gets few chances, so it goes first.
        cards = tuple(sorted(holders[tag], key=lambda card: len(hand[card].tags))[:most])
        share, wordings = shares.get(tag, 0), []
        if share > BROAD:
            wordings += _narrowed(tag, [hand[card] for card in cards], shares)
        if share <= BLAND or bold:
            wordings += chance.sample(WORDINGS[tag], len(WORDINGS[tag]))
        if play := _first_allowed(hand, cards, [f"things {wording}" for wording in wordings]):
            yield play


def both(first: str, second: str) -> str:
    """One wording for two tags, of which only the first may be a kind."""
    one, other = WORDINGS[first][0], WORDINGS[second][0]
    if one.startswith("that are ") and other.startswith("that are "):
        return f"{one} and {other.removeprefix('that are ')}"
    return f"{one} and {other}"


def _narrowed(tag: str, cards: list[KnownCard], shares: Shares) -> list[str]:
    if tag in KINDS:
        return []
    others = [each for each in shared_tags(cards, shares) if each != tag and each in WORDINGS]
    return [both(other, tag) for other in others[:1] if shares.get(other, 0) <= BLAND]


def _initial_plays(hand: Hand, most: int) -> Iterator[Play]:
    holders = defaultdict(list)
    for card, known in hand.items():
        holders[known.name[:1]].append(card)
    for letter, cards in sorted(holders.items(), key=lambda each: -len(each[1])):
        if len(cards) >= MIN_CARDS and "a" <= letter <= "z":
            category = f"things that start with {letter.upper()}"
            if play := _first_allowed(hand, tuple(cards[:most]), [category]):
                yield play


def _first_allowed(hand: Hand, cards: tuple[CardId, ...], categories: list[str]) -> Play | None:
    for category in categories:
        if not any(contains_name(category, hand[card].name) for card in cards):
            return Play(cards, category)
    return None
