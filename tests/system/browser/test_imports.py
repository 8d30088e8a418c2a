"""Filling a deck from a pasted list and from a file."""

import pytest
from playwright.sync_api import expect

from tests.support.moderation import private_deck
from tests.system.browser.scenes import log_in


def opens_importer(person):
    person.page.goto(private_deck(log_in(person), "Attic").get_absolute_url())
    person.page.get_by_role("link", name="Paste a list").click()
    return person.page


def upload(page, name, content):
    page.get_by_label("Your file").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def test_a_pasted_list_is_previewed_mended_and_added(people):
    ann = people[0]
    page = opens_importer(ann)

    ann.field("Your list").fill(f"1. Lost sock\n2. {'Very ' * 12}long\n3. lost sock")
    ann.taps("Preview list")
    expect(page.get_by_text("Row 2 is longer than 60 characters")).to_be_visible()
    expect(page.get_by_role("list", name="Skipped")).to_contain_text("Row 3, duplicate")
    ann.field("Your list").fill("1. Lost sock\n2. Piñata")
    ann.taps("Update preview")
    ann.taps("Add 2 cards")

    expect(page.get_by_text("Added 2 cards.")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Piñata")


@pytest.mark.thorough
def test_an_ambiguous_file_is_uploaded_once_and_settled_in_its_preview(people):
    ann = people[0]
    page = opens_importer(ann)
    upload(page, "huge.csv", bytes(2 * 2**20 + 1))
    assert "2 MB" in page.get_by_label("Your file").evaluate("input => input.validationMessage")

    upload(page, "trees.csv", f"de;fr\nEiche;Chêne\nUlme;{'e' * 61}\nEsche;Frêne".encode("cp1252"))
    ann.taps("Preview file")
    page.get_by_role("radio", name="Column 2").check()
    page.get_by_label("The first row is a header").check()
    ann.taps("Update preview")
    cards = page.get_by_role("list", name="New cards").get_by_role("listitem")
    expect(cards).to_have_text(["Chêne", "Frêne"])
    ann.taps("Add 2 cards")
    expect(page.get_by_label("Skip this row")).to_be_focused()
    page.get_by_label("Skip this row").check()
    ann.taps("Add 2 cards")

    expect(page.get_by_text("Added 2 cards.")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("Frêne")
