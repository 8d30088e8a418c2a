"""Guessing at a category from the rare tags that its cards share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from games.opponents.thingthing.meanings import KnownCard, Meaning, Tag, every, fits
from games.opponents.thingthing.reading import read
from games.rules.basics import Thing
from games.rules.thingthing.categories import is_about_spelling

RARE = 0.16
"""The largest share of the deck that a telling tag may be on."""
EVERYWHERE = 0.5
"""A tag on more of the deck than this links nothing."""
SUSPICIOUS_CARDS = 4
SMALLEST_SAMPLE = 50
"""A deck with a handful of tagged cards would otherwise make all of their tags look common."""

Shares = Mapping[str, float]


def tag_shares(deck: tuple[Thing, ...]) -> Shares:
    """How much of the tagged deck each tag is on."""
    # In no order, or the cache would keep every match's own shuffled copy of the same deck.
    return _shares(frozenset((thing.id, thing.tags) for thing in deck if thing.tags))


@lru_cache(maxsize=8)
def _shares(cards: frozenset[tuple[int, frozenset[str]]]) -> Shares:
    tagged = max(SMALLEST_SAMPLE, len(cards))
    counts = Counter(tag for _, tags in cards for tag in tags)
    return {tag: count / tagged for tag, count in counts.items()}


def shared_tags(cards: Sequence[KnownCard], shares: Shares) -> list[str]:
    """Rarest first."""
    shared = frozenset.intersection(*(card.tags for card in cards))
    return sorted(shared, key=lambda tag: (shares.get(tag, 0), tag))


def guess(category: str, played: Sequence[KnownCard], shares: Shares) -> Meaning | None:
    """Two clues at most: the gist of the words if the cards bear it out, then their rarest tags."""
    tagged = [card for card in played if card.tagged]
    if is_about_spelling(category):
        return None
    clues: list[Meaning] = []
    if (gist := read(category)) and all(fits(gist.meaning, card) for card in tagged):
        clues.append(gist.meaning)
    if len(tagged) > 1:
        clues += [Tag(tag) for tag in shared_tags(tagged, shares) if shares[tag] <= RARE]
    return every(*clues[:2]) if clues else None


def share_nothing(category: str, played: Sequence[KnownCard], shares: Shares) -> bool:
    """Whether these are too many cards to take on trust."""
    tagged = [card for card in played if card.tagged]
    return (
        len(tagged) >= SUSPICIOUS_CARDS
        and all(shares[tag] > EVERYWHERE for tag in shared_tags(tagged, shares))
        and guess(category, tagged, shares) is None
    )
