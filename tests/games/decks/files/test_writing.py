"""Exports: safe in a spreadsheet, and the same deck when imported."""

import random
from io import BytesIO

import openpyxl
import pytest

from accounts.text import fold, tidy
from games.decks.files.entries import Entry
from games.decks.files.reading import read
from games.decks.files.writing import FORMATS, file_name

PIECES = [
    *"='#-+@\",;|[]{}*\\ 猫ש🧦é\uffff",
    *("# ", "- ", "1. ", "2) ", "[x] ", "// ", "---", "sep=", "_x0041_", "<html", "%PDF-"),
    *("Card", "word", "Emoji", "Tags", "007", "3/4", "1e5", "TRUE", "null", "Oak", '="a"'),
    *("&amp;", "<i>", ":"),
]


def awkward_deck(seed):
    chance = random.Random(seed)
    texts = [tidy("".join(chance.choices(PIECES, k=chance.randint(1, 3)))) for _ in range(12)]
    distinct = {fold(text): text for text in [*filter(None, texts)][: chance.choice([1, 2, 12])]}
    if seed % 2:
        return [Entry(text) for text in distinct.values()]
    emoji, tags = ["", "🧦", "#️⃣", "👩‍🚀"], [(), ("=soft",), ("Card", "in the sea")]
    return [Entry(text, chance.choice(emoji), chance.choice(tags)) for text in distinct.values()]


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("form", FORMATS)
def test_importing_an_export_gives_back_the_same_deck(form):
    for seed in range(30 if form == "xlsx" else 300):
        deck = awkward_deck(seed)

        found = read(FORMATS[form].write("Attic", deck), f"Attic.{form}")

        assert (found.entries, found.skipped, found.bad) == (deck, [], []), seed


def test_csv_tells_excel_its_encoding_and_keeps_formulas_and_dates_as_text():
    deck = [Entry("=1+1"), Entry("3/4"), Entry("'Tis"), Entry("Sock, é", "🧦", ("soft",))]

    assert FORMATS["csv"].write("Attic", deck).decode().split("\r\n") == [
        *("\ufeffCard,Emoji,Tags", "'=1+1,,", "'3/4,,", "'Tis,,", '"Sock, é",🧦,soft', "")
    ]


def test_a_workbook_keeps_a_formula_as_text():
    cell = openpyxl.load_workbook(BytesIO(FORMATS["xlsx"].write("A", [Entry("=1+1")]))).active["A2"]

    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_text_is_a_plain_list_when_that_loses_nothing():
    assert (
        FORMATS["txt"].write("A", [Entry("Oak"), Entry("Salt, pepper")]) == b"Oak\nSalt, pepper\n"
    )


@pytest.mark.parametrize(
    ("deck", "file"),
    [
        ('../a\\b: "c"?', "a b c.csv"),
        ("...", "deck.csv"),
        ("NUL", "NUL deck.csv"),
        ("猫", "猫.csv"),
    ],
)
def test_any_decks_name_makes_a_safe_file_name(deck, file):
    assert file_name(deck, "csv") == file
