"""As many different cards as a benchmark asks for."""

from itertools import islice, permutations

from games.decks.files.entries import Entry
from games.decks.site_decks import built_in_cards


def entries(count):
    """Each has an emoji and tags, as a built-in card does."""
    pairs = islice(permutations(built_in_cards(), 2), count)
    return [Entry(f"{one.text} with {two.text}", two.emoji, tuple(two.tags)) for one, two in pairs]
