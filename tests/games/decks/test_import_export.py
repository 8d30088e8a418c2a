"""Pasting, uploading and downloading a deck's cards."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.decks.files.entries import Entry
from games.decks.files.writing import FORMATS
from games.decks.services import add_cards, create_deck
from games.models import Card, Deck, Review
from tests.support.cast import browser_of, read
from tests.support.deck_files import workbook
from tests.support.moderation import private_deck


class Importer:
    """A deck's owner, who sends each preview back as a browser would."""

    def __init__(self, deck):
        self.deck, self.browser = deck, browser_of(deck.owner)
        self.path = f"/decks/{deck.pk}/import/"

    def sends(self, **fields):
        self.page = self.browser.post(self.path, fields)
        return read(self.page)

    def uploads(self, name, content):
        return self.sends(file=SimpleUploadedFile(name, content))

    def updates(self, **changes):
        html = self.page.text
        fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html)
        fields += re.findall(r'name="(column)" value="(\w+)" checked', html)
        fields += re.findall(r'name="(header|skip_bad)" (checked)', html)
        fields += re.findall(r'<select[^>]* name="(\w+)".*?value="([^"]*)" selected', html, re.S)
        fields += re.findall(r'name="(pasted)"[^>]*>\n([^<]*)', html)
        return self.sends(**{name: unescape(value) for name, value in fields} | changes)

    def adds(self, **changes):
        seal = re.search(r'name="save" value="(\w+)"', self.page.text)[1]
        return self.updates(save=seal, **changes)

    @property
    def cards(self):
        return list(self.deck.cards.order_by("pk").values_list("text", flat=True))


@pytest.fixture
def olga(outsider):
    return Importer(create_deck(outsider, "Attic"))


def test_a_pasted_list_is_shown_before_it_is_saved(olga):
    preview = olga.sends(pasted="- Oak\n- <b>Elm</b>\n- oak")

    assert "2 new cards" in preview
    assert "Row 3, duplicate: oak" in preview
    assert "<b>Elm" not in olga.page.text
    assert olga.cards == []
    olga.adds()
    assert (olga.page.url, olga.cards) == (olga.deck.get_absolute_url(), ["Oak", "<b>Elm</b>"])


def test_a_list_that_changed_since_its_preview_is_shown_again_and_not_saved(olga):
    olga.sends(pasted="Oak\nElm")

    assert "nothing is saved yet" in olga.adds(pasted="Oak\nAsh")
    assert olga.cards == []
    olga.adds()
    assert olga.cards == ["Oak", "Ash"]


def test_one_bad_row_is_named_with_its_cause_and_holds_up_the_rest_until_skipped(olga):
    preview = olga.uploads("a.txt", b"Oak\n" + b"x" * 61 + b"\nElm")

    assert "Row 2 is longer than 60 characters" in preview
    assert "Nothing is saved yet" in olga.adds()
    assert olga.cards == []
    olga.adds(skip_bad="on")
    assert olga.cards == ["Oak", "Elm"]


def test_a_sheet_a_column_and_a_header_are_picked_without_uploading_again(olga):
    fruit, trees = [["Card"], ["Pear"]], [["de", "en"], ["Eiche", "Oak"], ["Ulme", "Elm"]]
    olga.uploads("a.xlsx", workbook(Fruit=fruit, Trees=trees))

    assert "Pick a column" in olga.updates(sheet="Trees")
    assert "3 new cards" in olga.updates(column="2")
    olga.updates(header="on")
    olga.adds()
    assert olga.cards == ["Oak", "Elm"]


def test_lines_that_may_hold_several_cards_wait_for_a_choice(olga):
    assert "Most lines have a comma" in olga.sends(pasted="Oak, Elm, Ash\nYew, Fir, Box")
    assert 'name="save"' not in olga.page.text
    olga.updates(sheet="every part")
    olga.adds()

    assert olga.cards == ["Oak", "Elm", "Ash", "Yew", "Fir", "Box"]


def test_an_encoding_can_be_changed_and_one_that_does_not_fit_loses_nothing(olga):
    assert "is a guess" in olga.uploads("a.txt", "Řeka\nOs".encode("cp1250"))
    assert 'name="save"' not in olga.page.text
    assert "isn't UTF-16" in olga.updates(encoding="utf-16-le")
    olga.updates(encoding="cp1250")
    olga.adds()

    assert olga.cards == ["Řeka", "Os"]


def test_confirming_an_encoding_answers_no_other_question(olga):
    content = "Żółw, Gęś, Łoś\nKsiążka, Łyżka, Nóż".encode("cp1250")

    assert "Check the letters" in olga.uploads("a.txt", content)
    assert "Most lines have a comma" in olga.updates()
    olga.updates(sheet="every part")
    olga.adds()

    assert olga.cards == ["Żółw", "Gęś", "Łoś", "Książka", "Łyżka", "Nóż"]


def test_a_file_of_the_greatest_size_survives_its_preview(olga):
    olga.uploads("a.txt", b"Oak\nElm\n".ljust(2 * 2**20))
    olga.adds()

    assert olga.cards == ["Oak", "Elm"]


def test_a_refusal_says_why_and_keeps_what_was_pasted(olga):
    assert "2 MB" in olga.uploads("a.txt", bytes(2 * 2**20 + 1))
    assert "no cards" in olga.uploads("a.txt", b"")
    assert "Choose it again" in olga.sends(carried="é")
    assert "Paste a list or choose a file" in olga.sends()
    page = olga.sends(pasted='["Oak" "Elm"]')
    assert "broken at line 1" in page
    assert '["Oak" "Elm"]' in page


def test_a_deck_without_room_says_so_in_the_preview(olga, monkeypatch):
    monkeypatch.setattr("games.decks.import_export.CARDS_IN_A_DECK", 2)
    add_cards(olga.deck, [Entry("Ash")])

    assert "room for only 1 more" in olga.sends(pasted="Oak\nElm")
    assert 'name="save"' not in olga.page.text


@pytest.mark.parametrize("form", FORMATS)
def test_a_deck_exported_and_imported_into_itself_has_the_same_cards_once(olga, form):
    add_cards(olga.deck, [Entry("=1+1", "🧮", ("sums",)), Entry("Card"), Entry("# Oak")])
    export = olga.browser.get(f"/decks/{olga.deck.pk}/export.{form}")

    preview = olga.uploads(f"Attic.{form}", export.content)

    assert export["Content-Disposition"] == f'attachment; filename="Attic.{form}"'
    assert "No new cards 3 cards already in the deck skipped." in preview
    olga.updates(save="anyway")
    assert olga.cards == ["=1+1", "Card", "# Oak"]


def test_others_can_export_only_what_is_approved_and_can_never_import(olga, guest):
    add_cards(olga.deck, [Entry("Oak"), Entry("Rude"), Entry("Unreviewed")])
    export, others = f"/decks/{olga.deck.pk}/export.txt", [browser_of(guest), browser_of()]
    assert [other.get(export).status_code for other in others] == [404, 404]

    Deck.objects.update(status=Review.APPROVED)
    Card.objects.exclude(text="Unreviewed").update(status=Review.APPROVED)
    Card.objects.filter(text="Rude").update(removed=True)

    assert olga.browser.get(export).text == "Oak\nUnreviewed\n"
    for other in others:
        assert other.get(export).text == "Oak\n"
        assert other.post(olga.path, {"pasted": "Elm"}).status_code == 404


def test_a_huge_id_or_an_unknown_format_is_not_found(olga):
    huge = f"/decks/{10**30}/"
    for path in (f"{huge}import/", f"{huge}export.csv", f"/decks/{olga.deck.pk}/export.pdf"):
        assert olga.browser.get(path).status_code == 404


def test_a_preview_and_an_export_take_as_many_queries_for_many_cards_as_for_few(olga):
    def queries(cards):
        add_cards(olga.deck, [Entry(f"Oak {n}") for n in range(cards)])
        with CaptureQueriesContext(connection) as asked:
            olga.sends(pasted="\n".join(f"Elm {n}" for n in range(cards)))
            olga.browser.get(f"/decks/{olga.deck.pk}/export.csv")
        return len(asked)

    olga.sends(pasted="The first is counted by a new row")
    assert queries(2) == queries(40)


def test_an_edited_list_drops_an_answer_to_a_question_that_it_no_longer_raises(host):
    deck, answer = private_deck(host, "Shed"), "without headings and comments"
    fields = {"pasted": "Kettle\nTeapot", "sheet": answer, "sheet_shown": answer}

    page = browser_of(host).post(f"/decks/{deck.pk}/import/", fields)

    assert [each.text for each in page.context["reading"].entries] == ["Kettle", "Teapot"]
    assert not page.context["problem"]
