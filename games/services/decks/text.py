"""What may be written on a card."""

from emoji import is_emoji

from accounts.text import tidy
from games.limits import CARD_LIMIT
from games.rules.basics import Refused
from games.rules.words import typed


def text_and_emoji(text: str, emoji: str, what: str = "card") -> tuple[str, str]:
    """Both tidied, unless either can't go on a card."""
    text, emoji = typed(tidy(text), what, CARD_LIMIT), emoji.strip()
    if emoji and not is_emoji(emoji):
        raise Refused("The picture must be one emoji, or nothing.")
    return text, emoji
