"""Reading a category, or an untagged card, from its words."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from games.opponents.thingthing.meanings import (
    ANYTHING,
    KnownCard,
    Meaning,
    Not,
    Tag,
    either,
    every,
)
from games.opponents.thingthing.spelling import read_spelling
from games.opponents.thingthing.vocabulary import SKIPPED, Phrase, phrase_at, plain_words
from games.opponents.thingthing.wordings import CATCH_ALLS, WORDINGS
from games.rules.basics import Thing
from games.rules.thingthing.categories import is_about_spelling
from games.rules.words import fingerprint, words

KNOWN_BY_HEART: dict[str, Meaning] = {
    fingerprint(f"things {wording}"): Tag(tag)
    for tag, wordings in WORDINGS.items()
    for wording in wordings
} | {fingerprint(category): ANYTHING for category in CATCH_ALLS}
"""The computers' own wordings, because a joke is more than the sum of its phrases."""


class Reading(Struct, frozen=True):
    meaning: Meaning
    whole: bool
    """Every word was understood. Anything less is only the gist, and no ground for a ruling."""


@lru_cache(maxsize=1024)
def read(category: str) -> Reading | None:
    if known := KNOWN_BY_HEART.get(fingerprint(category)) or read_spelling(category):
        return Reading(known, whole=True)
    return None if is_about_spelling(category) else _read_phrases(category)


def know(thing: Thing) -> KnownCard:
    """A card's tags, or failing those what its name gives away: a Red Bus is red."""
    return _know(thing.text, thing.tags)


@lru_cache(maxsize=1024)
def _know(text: str, tags: frozenset[str]) -> KnownCard:
    name = " ".join(words(text))
    if tags:
        return KnownCard(name, tags, tagged=True)
    pieces = list(_pieces(text))
    phrases = [] if "not" in pieces else [each for each in pieces if isinstance(each, Phrase)]
    meanings = [phrase.meaning for phrase in phrases if not phrase.rough]
    return KnownCard(name, frozenset(m.tag for m in meanings if isinstance(m, Tag)), tagged=False)


def _pieces(text: str) -> Iterator[Phrase | str]:
    """The phrases of `text`, and the words between them that may matter."""
    said, position = plain_words(text), 0
    while position < len(said):
        if found := phrase_at(said, position):
            phrase, position = found
            yield phrase
        else:
            if said[position] not in SKIPPED:
                yield said[position]
            position += 1


def _read_phrases(category: str) -> Reading | None:
    """An "or" binds tightest, and a "not" covers it: "not red or green" is neither."""
    clauses: list[tuple[bool, list[Meaning]]] = []
    whole, denied, link, after_kind = True, False, "", False
    about_things = plain_words(category)[:1] == ("thing",)
    for piece in _pieces(category):
        if isinstance(piece, Phrase):
            # In "things that scare animals", the animals aren't the things.
            if about_things and clauses and not link and (piece.is_kind or after_kind):
                whole = False
            # Nothing is both, so "fruits and vegetables" means either.
            listing = after_kind and piece.is_kind and link == "and" and not denied
            if not clauses or not (link == "or" or listing):
                clauses.append((denied, [piece.meaning]))
            elif clauses[-1][0] and denied:
                before = either(*clauses.pop()[1])
                clauses.append((False, [Not(before), Not(piece.meaning)]))
            else:
                clauses[-1][1].append(Not(piece.meaning) if denied else piece.meaning)
            whole &= not piece.rough
            denied, link, after_kind = False, "", piece.is_kind
        elif piece == "not":
            denied = not denied
        elif piece in ("and", "or"):
            whole &= not denied
            denied, link = False, piece
        else:
            whole = False
    if not clauses:
        return None
    parts = (Not(either(*ways)) if negated else either(*ways) for negated, ways in clauses)
    return Reading(every(*parts), whole=whole and not denied and not link)
