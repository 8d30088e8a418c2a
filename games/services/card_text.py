"""What may be written on a card, and which of its tags other people get."""

from functools import cache
from importlib.resources import files

import msgspec
from emoji import is_emoji

from accounts.text import tidy
from games.models import Deck
from games.models.decks import CARD_LIMIT
from games.rules.basics import Refused
from games.rules.words import typed


def text_and_emoji(text: str, emoji: str, what: str = "card") -> tuple[str, str]:
    """Both tidied, unless either can't go on a card."""
    text, emoji = typed(tidy(text), what, CARD_LIMIT), emoji.strip()
    if emoji and not is_emoji(emoji):
        raise Refused("The picture must be one emoji, or nothing.")
    return text, emoji


def tags_for(reader: int | None, deck: Deck, tags: list[str]) -> list[str]:
    """No moderator reads a player's tags, so others get only those in the site's own list."""
    if deck.owner_id in (None, reader):
        return tags
    return [tag for tag in tags if tag in _listed_tags()]


@cache
def _listed_tags() -> frozenset[str]:
    content = files("games").joinpath("data/tags.json").read_bytes()
    return frozenset(tag for group in msgspec.json.decode(content).values() for tag in group)
