"""Checking and comparing what people type."""

import re
import unicodedata

from games.rules.basics import Refused

ACCENTS_AND_JOINERS = re.compile("[\u00ad\u0300-\u036f\u200c\u200d\ufe0e\ufe0f'’]")
# A database can't store a NUL, and JSON can't carry half of a surrogate pair.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
INVISIBLE = ("Zs", "Cf", "Mn")
# Unicode doesn't take these apart into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans("øłđðıħŧŋ", "olddihtn") | str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"}
)
UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")


def typed(text: str, what: str, limit: int) -> str:
    """`text` with tidy spaces, unless it is blank or too long."""
    text = " ".join(UNPRINTABLE.sub(" ", text).split())
    if all(unicodedata.category(character) in INVISIBLE for character in text):
        raise Refused(f"Type a {what} first.")
    if len(text) > limit:
        raise Refused(f"A {what} can have {limit} characters, and yours has {len(text)}.")
    return text


def words(text: str) -> list[str]:
    """The words of `text`, without case, accents or punctuation.

    An emoji is a word, and so is each character of a script that is written without spaces.
    """
    plain = ACCENTS_AND_JOINERS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return "".join(map(_spaced, unicodedata.normalize("NFC", plain))).split()


def _spaced(character: str) -> str:
    category = unicodedata.category(character)
    if category == "So" or unicodedata.name(character, "").startswith(UNSPACED_SCRIPTS):
        return f" {character} "
    return character if category[0] in "LMN" else " "


def fingerprint(text: str) -> str:
    """Equal for two spellings of one name, such as "Crème brûlée" and "creme-brulee"."""
    return "".join(words(text)) or text


def alphabetical(name: str) -> str:
    """A sort key with the name closest to A first, and those that start with no letter last."""
    plain = fingerprint(name).translate(PLAIN_LETTERS)
    return plain if plain[:1].isalpha() else "\U0010ffff" + plain
