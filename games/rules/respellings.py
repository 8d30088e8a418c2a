"""Telling when a name is one that was taken away, spelled another way."""

import re
from itertools import combinations

from games.rules.words import PLAIN_LETTERS, fingerprint, words

LOOKALIKES = str.maketrans(
    "0134578l" "авекмнорстухѕіј" "αβεικνορτυχ",
    "oieastbi" "abekmhopctyxsij" "abeikvoptux",
)  # fmt: skip
"""Digits, and Cyrillic and Greek letters, that pass for Latin ones."""
SYMBOLS = str.maketrans("@$!|€", "asiie")
FOUND_INSIDE_FROM = 6
"""Letters. A shorter name is part of too many innocent ones."""


def is_respelling(name: str, *, of: str) -> bool:
    """Whether `name` reads as the other, alone or with more words or numbers around it."""
    spellings = (of, of.translate(SYMBOLS), of.rstrip(" 0123456789"))
    sought = {_skeleton(each) for each in spellings if each}
    for spelling in (name, name.translate(SYMBOLS)):
        apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spelling)
        parts = [part for word in words(apart) for part in re.findall(r"\d|\D+", word)]
        runs = ("".join(parts[start:end]) for start, end in combinations(range(len(parts) + 1), 2))
        whole = _skeleton(spelling)
        if sought.intersection([whole, *map(_skeleton, runs)]):
            return True
        if any(len(each) >= FOUND_INSIDE_FROM and each in whole for each in sought):
            return True
    return False


def _skeleton(name: str) -> str:
    letters = fingerprint(name).translate(PLAIN_LETTERS).translate(LOOKALIKES)
    return re.sub(r"(.)\1+", r"\1", letters)
