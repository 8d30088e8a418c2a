"""The restrictions on a category that the site can check. Meta ones are for the table to judge."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from games.rules.basics import CardId, Refused, Setup
from games.rules.thingthing.state import State
from games.rules.words import typed, words

CATEGORY_LIMIT = 120
ARTICLES = ("a", "an", "the")

SPELLING = re.compile(
    r"""
    \b(syllables?|\w+syllabic|vowels?|consonants?|palindromes?|anagrams?)\b
    | \brhym(e|es|ing)\ with\b
    | \b(spelled|spelt)\ with
    | \b(\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
        (\ or\ (more|fewer|less))?\ letters?\b
    | \b(double|silent|same|same\ first|same\ last|number\ of)\ letters?\b
    | \bletter\ ([b-hj-z]\b|[ai]($|\ (or|and|in)\b))
    | \ban?\ [a-z]\ in\ (it|them|the\ name|its\ name|their\ names?)\b
    # "A" and "I" are words too, so they count only where a sentence would not go on.
    | \b(start|begin|end)(s|n?ing)?\ (with|in)\ (an?\ )?
        ([b-hj-z]\b(?!\ (ray|shirt))|([ai]|ing|[cst]h)($|\ (or|and)\b))
    """,
    re.VERBOSE,
)


def word_category(
    setup: Setup, state: State, category: str, cards: Iterable[CardId], spelling: bool
) -> State:
    """Give the turn a new wording for the current player's `cards`, if it is allowed."""
    turn = state.turn
    category = typed(category, "category", CATEGORY_LIMIT)
    for card in cards:
        name = setup.cards[card].text
        if contains_name(category, name):
            raise Refused(f"Your category can't use the name of a card that you play: “{name}”.")
    if (spelling or is_about_spelling(category)) and not turn.spelling:
        if turn.player in state.spelled:
            raise Refused("You've already had your one spelling or syllable category this game.")
        state = replace(state, spelled=state.spelled | {turn.player}).with_turn(spelling=True)
    return state.with_turn(wordings=(*turn.wordings, category))


def contains_name(category: str, name: str) -> bool:
    said, sought = words(category), words(name)
    if len(sought) > 1 and sought[0] in ARTICLES:
        del sought[0]
    return bool(sought) and any(
        all(map(_same_word, said[start:], sought)) for start in range(len(said) - len(sought) + 1)
    )


def is_about_spelling(category: str) -> bool:
    return bool(SPELLING.search(" ".join(words(category))))


def _same_word(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    takes_es = short.endswith(("s", "x", "z", "ch", "sh", "o"))
    return long in (short, f"{short}s") or (takes_es and long == f"{short}es")
