"""Checking and comparing what people type."""

import pytest

from games.rules.words import fingerprint, typed, words

from .refusals import refused

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        ("  Giant \t Crab\n", "Giant Crab"),
        ("Giant\u00a0Crab", "Giant Crab"),
        ("<b>Crab", "<b>Crab"),
        (FAMILY, FAMILY),
        ("?", "?"),
    ],
    ids=ascii,
)
def test_typed_text_loses_only_its_spare_spaces(text, tidy):
    assert typed(text, "card", limit=10) == tidy


@pytest.mark.parametrize("text", ["", " \n\t"], ids=ascii)
def test_blank_text_is_refused(text):
    with refused("Type a card first."):
        typed(text, "card", limit=10)


def test_text_over_the_limit_is_refused_with_its_length():
    with refused("A card can have 10 characters, and yours has 11."):
        typed("Giant Crabs", "card", limit=10)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Crème BRÛLÉE!", ["creme", "brulee"]),
        ("Grandad’s shed, Gran's hat", ["grandads", "shed", "grans", "hat"]),
        ("R2-D2", ["r2", "d2"]),
        ("pine\u00adapple", ["pineapple"]),
        ("hot🌶\ufe0fsauce", ["hot", "🌶", "sauce"]),
        ("寿司です", ["寿", "司", "で", "す"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("?!", []),
    ],
)
def test_words_have_no_case_accents_or_punctuation(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Crème brûlée", "creme-brulee"),
        ("Straße", "STRASSE"),
        ("Ice Cream", "icecream"),
        ("ＤＶＤ", "D.V.D."),
    ],
)
def test_two_spellings_of_one_name_have_one_fingerprint(one, other):
    assert fingerprint(one) == fingerprint(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Apple", "Apply"), ("Route 66", "Route 67"), ("🍕", "🍔"), ("?", "!"), ("かき", "かぎ")],
)
def test_different_names_have_different_fingerprints(one, other):
    assert fingerprint(one) != fingerprint(other)
