"""Turning a category into plain words, and finding the listed phrases in them."""

import re

from msgspec import Struct

from games.opponents.thingthing.lists import listed
from games.opponents.thingthing.meanings import Meaning, meant_by
from games.opponents.thingthing.phrases import matter, opinions, world
from games.opponents.thingthing.wordings import WORDINGS
from games.rules.words import words

Words = tuple[str, ...]

SMALL_WORDS = listed("""
noise: a; an; the; that; thats; which; who; is; are; be; been; was; were; am; can; could; would
  will; might; may; should; must; very; really; quite; super; extremely; usually; often; always
  sometimes; typically; generally; probably; mostly; partly; kinda; bit; just; also; both; either
  all; some; any; my; your; our; their; its; his; her; it; them; they; theyre; those; these; this
  there; so; definitely; totally; commonly; normally; easily; actually; ever; likely; rather
you: i; id; ive; im; we; wed; youd; youll; youre; youve; u
not: no; non; never; neither; without; cannot; cant; dont; doesnt; didnt; isnt; arent; wasnt
  werent; wont; wouldnt; couldnt; shouldnt; mustnt; havent; hasnt; lack; lacks; except
and: but; yet; plus; n
or: nor
have: has; had; got
bigger: larger
clothes: clothing
thing: stuff; item; items; something; anything; everything; object; objects
""")
NOISE = frozenset(SMALL_WORDS["noise"])
SAME_AS = {word: usual for usual, others in SMALL_WORDS.items() for word in others}

GLUE = """
    thing you me us to in on at of for from with by into inside around about as when if while
    have find found see seen spot get go do doe make made come take bring put keep kept use used
    live belong need contain kind type sort form lot too feel look colour color coloured colored
    shape shaped associated related involve involving during expect considered tend out least part
    give cause where what thats near being
"""
"""Words that can be stepped over, unless a phrase asks for them."""
SKIPPED = frozenset(GLUE.split())

ANYONE = re.compile(
    r"(?<!are )(?<!arent )(?<!not )(?<!by )(?<!than )(?<!rich )"
    r"\b(people|someone|somebody)\b(?! made)"
)
"""In "things people wear", no card is meant to be a person."""

EXACT = listed(
    *(matter.KINDS, matter.SHAPES, matter.STUFF),
    *(world.PLACES, world.ORIGINS, world.DEEDS, opinions.OPINIONS),
)
ROUGH = listed(opinions.ROUGH)
KINDS = listed(matter.KINDS)
ROOTS = SKIPPED.union(
    *(phrase.split() for phrases in (*EXACT.values(), *ROUGH.values()) for phrase in phrases)
)


class Phrase(Struct, frozen=True):
    words: Words
    meaning: Meaning
    rough: bool
    is_kind: bool


def plain_words(text: str) -> Words:
    said = " ".join(words(text.replace("&", " and ").replace("/", " or ")))
    if said.startswith(("things ", "stuff ")):
        said = ANYONE.sub("you", said)
    said = " ".join(_root(SAME_AS.get(word, word)) for word in said.split() if word not in NOISE)
    # With the "not" in front, "you can't eat" is "not" and the phrase "you eat".
    said = re.sub(r"\byou (do )?not\b", "not you", said)
    # "See" mostly just means "find", but not when it is all that is said.
    return tuple(re.sub(r"^(thing )?(not )?you see$", r"\2visible", said).split())


def phrase_at(said: Words, start: int) -> tuple[Phrase, int] | None:
    """The longest phrase that begins at `start`, and where it ends."""
    for phrase in PHRASES.get(said[start], ()):
        if end := _end(phrase.words, said, start):
            return phrase, end
    return None


def _end(sought: Words, said: Words, position: int) -> int | None:
    for word in sought:
        while position < len(said) and said[position] != word and said[position] in SKIPPED:
            position += 1
        if said[position : position + 1] != (word,):
            return None
        position += 1
    return position


def _root(word: str) -> str:
    if len(word) > 4 and word.endswith("ies") and word[:-1] not in ROOTS:
        word = f"{word[:-3]}y"
    word = re.sub(r"(?<=ch|sh|ss|.x|go)es$|(?<=..[^su])s$", "", word)
    stem = re.sub(r"(?<=...)(ing|ed)$|(?<=us)(ing|ed)$", "", word)
    if stem == word:
        return word
    undoubled = re.sub(r"(.)\1$", r"\1", stem)
    return next((root for root in (f"{stem}e", stem, undoubled) if root in ROOTS), word)


def _index() -> dict[str, list[Phrase]]:
    plain = {tag: wordings[:1] for tag, wordings in WORDINGS.items()}
    phrases: dict[Words, Phrase] = {}
    for source in (plain, EXACT, ROUGH):
        for key, texts in source.items():
            meaning = meant_by(key)
            for said in map(plain_words, texts):
                phrases.setdefault(said, Phrase(said, meaning, source is ROUGH, key in KINDS))
    index: dict[str, list[Phrase]] = {}
    for said in sorted(phrases, key=len, reverse=True):
        index.setdefault(said[0], []).append(phrases[said])
    return index


PHRASES = _index()
"""By first word, longest first."""
