"""Tidying a line of text that someone typed."""

import re
import unicodedata

# Controls, and the marks that would turn the surrounding page's text around.
UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
JOINERS = re.compile("[\u00ad\u200c-\u200f\u2060\ufe0e\ufe0f]")
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    """`text` on one line with single spaces, or "" if none of it would show."""
    line = " ".join(UNPRINTABLE.sub("", unicodedata.normalize("NFC", text)).split())
    return line if any(map(_shows, line)) else ""


def fold(name: str) -> str:
    """Equal for names that differ only in case, spacing, invisible marks or Unicode form."""
    plain = tidy(unicodedata.normalize("NFKC", JOINERS.sub("", name)))
    return unicodedata.normalize("NFKC", plain.casefold())


def _shows(character: str) -> bool:
    # Unassigned characters count, because new emoji reach phones before they reach Python.
    category = unicodedata.category(character)
    return (category[0] in "LNPS" or category == "Cn") and character not in BLANK_LETTERS
