"""What a category means, and how well a card fits it."""

import re
from enum import IntEnum

from msgspec import Struct

from games.opponents.thingthing.misfits import EXCUSES


class Fit(IntEnum):
    CLEAR_MISFIT = -2
    DOUBTFUL = -1
    UNKNOWN = 0
    LIKELY = 1
    CERTAIN = 2


class KnownCard(Struct, frozen=True):
    """What a computer knows about a card."""

    name: str
    """In plain lowercase words."""
    tags: frozenset[str]
    tagged: bool
    """If not, its tags came from its name, and a missing one says nothing."""


class Tag(Struct, frozen=True):
    tag: str

    def fit(self, card: KnownCard) -> Fit:
        excuses = EXCUSES.get(self.tag)
        if self.tag in card.tags:
            return Fit.CERTAIN if excuses and card.tagged else Fit.LIKELY
        if not card.tagged:
            return Fit.UNKNOWN
        return Fit.CLEAR_MISFIT if excuses and card.tags.isdisjoint(excuses) else Fit.DOUBTFUL


class Spelled(Struct, frozen=True):
    pattern: str

    def fit(self, card: KnownCard) -> Fit:
        names = card.name, re.sub(r"^(the|an?) ", "", card.name)
        found = any(re.search(self.pattern, name) for name in names)
        return Fit.CERTAIN if found else Fit.CLEAR_MISFIT


class Not(Struct, frozen=True):
    part: "Meaning"

    def fit(self, card: KnownCard) -> Fit:
        return Fit(-self.part.fit(card))


class Every(Struct, frozen=True):
    parts: tuple["Meaning", ...]

    def fit(self, card: KnownCard) -> Fit:
        return min((part.fit(card) for part in self.parts), default=Fit.LIKELY)


class Either(Struct, frozen=True):
    parts: tuple["Meaning", ...]

    def fit(self, card: KnownCard) -> Fit:
        return max(part.fit(card) for part in self.parts)


Meaning = Tag | Spelled | Not | Every | Either
ANYTHING = Every(())


def every(*parts: Meaning) -> Meaning:
    return parts[0] if len(parts) == 1 else Every(parts)


def either(*parts: Meaning) -> Meaning:
    return parts[0] if len(parts) == 1 else Either(parts)


def fits(meaning: Meaning, card: KnownCard) -> bool:
    return meaning.fit(card) >= Fit.LIKELY


def meant_by(key: str) -> Meaning:
    """The meaning of a key of the phrase list, such as "cute&!animal|toy"."""

    def signed(tag: str) -> Meaning:
        return Not(Tag(tag[1:])) if tag.startswith("!") else Tag(tag)

    return either(*(every(*map(signed, way.split("&"))) for way in key.split("|")))
