"""Robots' names and gestures: which are allowed, and which answers count as one."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from random import Random

from emoji import emoji_count, is_emoji
from rapidfuzz.distance import DamerauLevenshtein

from games.errors import Refused
from games.rules import words

MAX_LENGTH = 30
MAX_DIGITS = 4

# Hebrew and Arabic vowel points, and the apostrophes and blanks that Unicode calls letters.
IGNORED = re.compile("[\u0591-\u05c7\u064b-\u0652\u02bb\u02bc\u115f\u1160]")
SYLLABLE_OR_WORD = re.compile("CJK|IDEOGRAPHIC|HIRAGANA|KATAKANA|CHEROKEE|SYLLAB")

TITLES = (
    "Aunt", "Baby", "Captain", "Chef", "Count", "Disco", "Doctor", "Fancy", "Grumpy", "Jolly",
    "King", "Little", "Major", "Ninja", "Queen", "Rusty", "Sir", "Sleepy", "Turbo", "Uncle",
)  # fmt: skip
SURNAMES = (
    "Biscuit", "Bleep", "Boing", "Clank", "Crumpet", "Fizz", "Gadget", "Hiccup", "Kazoo", "Magnet",
    "Muffin", "Noodle", "Pickle", "Pretzel", "Socks", "Sprout", "Teapot", "Toast", "Waffle", "Zoom",
)  # fmt: skip
GESTURES = (
    "Flap like a chicken",
    "Honk your nose",
    "Wiggle your ears",
    "Do a tiny drum roll",
    "Puff out your cheeks",
    "Moo very sadly",
    "Salute and say “beep”",
    "Shiver all over",
    "Yawn enormously",
    "Row a boat",
    "Make glasses with your hands",
    "Hiss like a kettle",
    "Wave an elephant's trunk",
    "Juggle nothing",
    "Gasp in horror",
    "Buzz like a fly",
    "Show off your muscles",
    "Climb a ladder",
    "Blow out a candle",
    "Snore",
)


def same_name(typed: str, name: str) -> bool:
    """Whether `typed` is `name`, give or take case, accents, spaces, punctuation and typos."""
    answer, wanted = _plain(typed), _plain(name)
    return (
        bool(answer)
        and _exact_part(answer) == _exact_part(wanted)
        and DamerauLevenshtein.distance(answer, wanted) <= _typos_allowed(wanted)
    )


def is_right(typed: str, name: str, others: Iterable[str]) -> bool:
    """Whether `typed` counts as `name`, and is no closer to another live name."""

    def edits_to(target: str) -> int:
        return DamerauLevenshtein.distance(_plain(typed), _plain(target))

    return same_name(typed, name) and all(edits_to(name) <= edits_to(other) for other in others)


def is_confusable(name: str, others: Iterable[str]) -> bool:
    # Both ways, because a longer name forgives more typos.
    return any(same_name(name, other) or same_name(other, name) for other in others)


def checked_name(text: str) -> str:
    """`text` tidied, unless it can't be a robot's name."""
    name = words.typed(text, "name", MAX_LENGTH)
    plain = _plain(name)
    if not plain or not (any(map(str.isalnum, plain)) or emoji_count(name)):
        raise Refused("A name needs at least one letter, digit or emoji.")
    if (digits := sum(map(str.isdigit, plain))) > MAX_DIGITS:
        raise Refused(f"A name can have {MAX_DIGITS} digits, and yours has {digits}.")
    return name


def generated_name(chance: Random, others: Iterable[str]) -> str:
    """A name for a robot whose flipper gave it none. Eleven `others` can't rule them all out."""
    taken = list(others)
    names = [f"{title} {surname}" for title in TITLES for surname in SURNAMES]
    chance.shuffle(names)
    return next(name for name in names if not is_confusable(name, taken))


def _plain(text: str) -> str:
    # `words` alone would drop the emoji that are punctuation, or newer than Python's tables.
    runs = ((keep, "".join(run)) for keep, run in groupby(text, _is_picture))
    joined = "".join(run if keep else "".join(words.words(run)) for keep, run in runs)
    return IGNORED.sub("", joined).translate(words.PLAIN_LETTERS)


def _is_picture(character: str) -> bool:
    is_skin_tone = unicodedata.category(character) == "Sk"
    return is_emoji(character) and not is_skin_tone


def _is_exact(character: str) -> bool:
    return character.isdigit() or bool(SYLLABLE_OR_WORD.search(unicodedata.name(character, "")))


def _exact_part(plain: str) -> list[str]:
    return list(filter(_is_exact, plain))


def _typos_allowed(plain: str) -> int:
    letters = sum(character.isalpha() and not _is_exact(character) for character in plain)
    if len(plain) <= 2 or not letters:
        return 0
    return 1 if letters <= 4 else 2 if letters <= 8 else 3


def generated_gesture(chance: Random, others: Iterable[str]) -> str:
    return chance.choice(sorted(set(GESTURES) - set(others)))
