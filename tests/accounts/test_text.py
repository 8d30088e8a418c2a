"""Tidying a typed line."""

import pytest

from accounts.text import tidy

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" Ann\n\tLee ", "Ann Lee"),
        ("A\x00nn", "Ann"),
        ("\u202eAnn", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("שרה", "שרה"),
        (FAMILY, FAMILY),
        ("\u2800\u200d \u3164", ""),
    ],
)
def test_a_line_keeps_only_what_shows(typed, kept):
    assert tidy(typed) == kept
