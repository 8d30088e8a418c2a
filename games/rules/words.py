"""Checking and comparing what people type."""

import re
import unicodedata

from games.errors import Refused

JOINERS = re.compile("[\u00ad\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
ACCENTS = re.compile("[\u0300-\u036f'’]")
# Unicode doesn't take these apart into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans("øłđðıħŧŋ", "olddihtn") | str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
)
UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


def typed(text: str, what: str, limit: int) -> str:
    """`text`, unless it is blank or too long. `accounts.text.tidy` has dropped what is unseen."""
    if not (text := " ".join(text.split())):
        raise Refused(f"Type a {what} first.")
    if len(text) > limit:
        raise Refused(f"A {what} can have {limit} characters, and yours has {len(text)}.")
    return text


def words(text: str) -> list[str]:
    """The words of `text`, without case, accents or punctuation.

    An emoji is a word, and so is each character of a script that is written without spaces.
    """
    plain = ACCENTS.sub("", unicodedata.normalize("NFKD", JOINERS.sub("", text)).casefold())
    return "".join(map(_spaced, unicodedata.normalize("NFC", plain))).split()


def _spaced(character: str) -> str:
    category = unicodedata.category(character)
    if category == "So" or unicodedata.name(character, "").startswith(UNSPACED_SCRIPTS):
        return f" {character} "
    return character if category[0] in "LMN" else " "


def fingerprint(text: str) -> str:
    """Equal for two spellings of one name, such as "Crème brûlée" and "creme-brulee"."""
    return "".join(words(text)) or JOINERS.sub("", text)


def alphabetical(name: str) -> str:
    """A sort key with the name closest to A first, and those that start with no letter last."""
    plain = fingerprint(name).translate(PLAIN_LETTERS)
    return plain if plain[:1].isalpha() else "\U0010ffff" + plain
