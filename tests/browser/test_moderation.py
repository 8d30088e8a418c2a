"""A moderator with a phone and five minutes empties the admin's front page."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.server import MANAGE

FILL = """
from games.deckfiles.entries import Entry
from games.services import deck_editing

mo, rude = User.objects.get(name="Ann"), User.objects.get(name="Cy")
mo.groups.add(Group.objects.get(name="Moderator"))
night = Night.objects.create(code="BCDFG", creator=rude, host=rude, game="thing-thing")
for text in ("Moon Jam", "Wet Hat", "Octopuss", "Sokc Soup"):
    match = Match.objects.create(night=night, game="thing-thing", status="abandoned")
    Card(match=match, author=rude, status="waiting").spell(text).save()
deck = deck_editing.create_deck(rude, "Pantry")
deck_editing.add_cards(deck, [Entry("Toast"), Entry("Something Rude")])
deck_editing.submit_deck(deck)
"""


def test_everything_that_waits_is_dealt_with_from_the_front_page(server, people):
    mo, bo, cy = people
    for person in people:
        person.page.goto("/accounts/signup/")
        person.signs_up()
        expect(person.button("Log out")).to_be_visible()
    fill = [sys.executable, MANAGE, "shell", "--command", FILL]
    subprocess.run(fill, env=server.env, check=True, capture_output=True)
    page = mo.page
    page.goto("/")
    page.get_by_role("link", name="Moderation").click()

    expect(page.get_by_text("Looks like “Octopus”")).to_be_visible()
    mo.card("Octopuss").check()
    mo.field("Reason for rejecting cards").fill("We have one")
    mo.field("Reason for rejecting cards").press("Enter")
    expect(page.get_by_text("Rejected 1 card.")).to_be_visible()
    page.get_by_role("link", name="Edit Sokc Soup").click()
    mo.field("Text").fill("Sock Soup")
    mo.taps("Save and approve")
    mo.card("Tick all").check()
    mo.taps("Approve cards")
    expect(page.get_by_text("Approved 2 cards.")).to_be_visible()

    page.get_by_role("link", name="Read Pantry").click()
    mo.card("Something Rude").check()
    mo.taps("Remove ticked cards")
    expect(page.get_by_text("Removed 1 card.")).to_be_visible()
    mo.taps("Approve deck")
    expect(page.get_by_text("Nothing is waiting.")).to_be_visible()

    cy.page.goto("/cards/?mine")
    expect(cy.page.get_by_role("listitem").filter(has_text="Octopuss")).to_contain_text(
        "We have one"
    )
    bo.page.goto("/cards/")
    bo.page.get_by_role("link", name="Report Wet Hat").click()
    bo.taps("Send report")
    bo.page.get_by_role("link", name="Go back").click()
    bo.page.get_by_role("link", name="Cy", exact=True).first.click()
    bo.page.get_by_role("link", name="Report Cy").click()
    bo.taps("Send report")
    expect(bo.status).to_contain_text("The moderators have your report.")

    page.reload()
    mo.taps("Remove card")
    mo.taps("Rename")
    mo.field("New name").fill("Otter")
    mo.taps("Rename")
    expect(page.get_by_text("Nothing is waiting.")).to_be_visible()
    page.get_by_role("link", name="Who did what").click()
    expect(page.get_by_role("row", name="Renamed to “Otter”")).to_contain_text("Ann")
    bo.page.goto("/cards/")
    hung = bo.page.get_by_role("list", name="Winners’ cards").get_by_role("listitem")
    expect(hung).to_contain_text(["Sock Soup", "Moon Jam"])
    expect(hung).to_contain_text(["Otter", "Otter"])
    expect(hung).to_have_count(2)
