"""What a computer knows about a card: its own tags, or else the model's guess at them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.opponents.scores import Scores
from games.rules.basics import Thing

CONFIDENT = 0.7
"""A guessed tag is taken for true from this chance up."""
SMALL_SAMPLE = 60
"""A deck with fewer cards that have tags would make every tag look common."""
AT_MOST = ("tiny", "fits in a pocket", "fits in a backpack")
AT_LEAST = ("bigger than a person", "bigger than a car", "bigger than a house")

Shares = Mapping[str, float]
"""How much of a deck has each tag."""


class KnownCard(Struct, frozen=True):
    name: str
    tags: frozenset[str]
    tagged: bool
    """If not, its tags are guesses, and a missing one says little."""
    strange: bool = False
    """The model can't read its name."""


def know(thing: Thing, scores: Scores, confident: float = CONFIDENT) -> KnownCard:
    strange = thing.text in scores.strange
    if thing.tags:
        return KnownCard(thing.text, thing.tags, tagged=True, strange=strange)
    guesses = scores.guesses.get(thing.text, {})
    tags = frozenset(tag for tag, chance in guesses.items() if chance >= confident)
    return KnownCard(thing.text, tags, tagged=False, strange=strange)


def size_of(chances: Mapping[str, float]) -> float | None:
    """From 0 for a tiny thing to 6 for a mountain, given the chance of each tag."""
    if sum(chances.get(tag, 0) for tag in ("smaller than a car", *AT_MOST, *AT_LEAST)) < CONFIDENT:
        return None
    outgrown = sum(1 - chances.get(tag, 0) for tag in AT_MOST)
    return outgrown + sum(chances.get(tag, 0) for tag in AT_LEAST)


def tag_shares(deck: Sequence[KnownCard]) -> Shares:
    sample = max(SMALL_SAMPLE, sum(bool(card.tags) for card in deck))
    counts = Counter(tag for card in deck for tag in card.tags)
    return {tag: count / sample for tag, count in counts.items()}


def shared_tags(cards: Sequence[KnownCard], shares: Shares) -> list[str]:
    """Rarest first."""
    shared = frozenset.intersection(*(card.tags for card in cards))
    return sorted(shared, key=lambda tag: (shares.get(tag, 0), tag))
