"""The restrictions on a category that the site can check. Meta ones are for the table to judge."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from games.errors import Refused
from games.rules.basics import CardId, Setup
from games.rules.thingthing.options import SAID_ALOUD
from games.rules.thingthing.state import State
from games.rules.words import typed, words

CATEGORY_LIMIT = 120
ARTICLES = ("a", "an", "the")

# A letter counts only where it can't be the start of something else: "a key", "an X-ray".
LETTER = r"[a-z](?=$|\ (or|and|in|that|which|but|through|youd?)\b)"
AFFIX = r"(ing|ed|er|ly|tion|[cpstw]h|[bcfgpt]r|[bcfgps]l|s[pt]|ck)($|\ (or|and)\b)"
NUMBER = r"(\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"

SPELLING = re.compile(
    rf"""
    \b(\w*syllab(les?|ic)|vowels?|consonants?|palindrom\w+|anagrams?|alliterat\w+)\b
    | (?<!nursery\ )\brhym(e|es|ing)\ with\b | \bthat\ rhymes?\b
    | \b(spelled|spelt)\ (with|without|the\ same|backwards?)\b | \b(hard|easy)\ to\ spell\b
    | \b(half|end|start|letters?)\ of\ the\ alphabet\b
    | \b{NUMBER}(\ or\ (more|fewer|less))?\ letters?\b(?!\ box)
    | \b(double|silent|repeated|same|same\ first|same\ last|number\ of)\ letters?\b
    | \bletters?\ (is\ (an?\ )?)?{LETTER}
    | \b(with|without|has|have|contain(s|ing)?)\ (an?|no)\ {LETTER}
    | \b(start|begin|end)(s|n?ing)?\ (with|in)\ (the\ letters?\ [a-z]\b|(an?\ )?{LETTER}|{AFFIX})
    | ^[b-hj-z]\ (words|things)\b
    """,
    re.VERBOSE,
)


def word_category(
    setup: Setup, state: State, category: str, cards: Iterable[CardId], spelling: bool
) -> State:
    """Give the turn a new wording for the current player's `cards`, if it is allowed."""
    turn = state.turn
    aloud = SAID_ALOUD in setup.options
    if aloud and not category.strip():
        spoken = turn.spoken | {len(turn.wordings)}
        return state.with_turn(wordings=(*turn.wordings, ""), spoken=spoken)
    category = typed(category, "category", CATEGORY_LIMIT)
    if aloud:
        # The table judges the restrictions, or typing a category would be stricter than saying it.
        return state.with_turn(wordings=(*turn.wordings, category))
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
    # "A&E" is one word, not the letter A and the letter E.
    return bool(SPELLING.search(" ".join(words(category.replace("&", "n")))))


def _same_word(said: str, named: str) -> bool:
    # "Princess" is not the plural of "princes".
    singular_said = named in _plurals(said) and not named.endswith("ss")
    return said == named or said in _plurals(named) or singular_said


def _plurals(word: str) -> tuple[str, ...]:
    if word.endswith("y"):
        return f"{word}s", f"{word[:-1]}ies"
    # Short words are left out, or Toes would forbid every category with "to" in it.
    if len(word) > 2 and word.endswith(("s", "x", "z", "ch", "sh", "o")):
        return f"{word}s", f"{word}es"
    return (f"{word}s",)
