"""A club's first three weeks, from one link: two hosts, and then a new address."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Club
from games.nights import services as nights
from tests.support.cast import account
from tests.system.browser.people import PASSWORD, in_turn_order
from tests.system.browser.scenes import log_in

NICKNAME = "The Anchor"
CARD = "A Warm Bus Seat"


def play_a_game(people):
    """Each plays a whole hand in turn, until one is left. Returns the winner and the loser."""
    order = in_turn_order(people)
    for number, person in enumerate(order[:-1]):
        expect(person.status).to_contain_text("Your turn!")
        person.declares("items with a story", person.hand)
        for other in order[number + 1 :]:
            other.taps("Done")
    winner, *others, loser = order
    winner.field("Your Thing").fill(CARD)
    winner.taps("Add to the deck")
    winner.field("Nickname").fill(NICKNAME)
    winner.taps("Propose")
    for person in others:
        person.taps("No idea")
    expect(loser.page.get_by_role("region", name="The loser")).to_contain_text(NICKNAME)
    return winner, loser


def seat_of(person, seen_by):
    return seen_by.players.get_by_role("listitem").filter(has_text=person.name)


def go_home(club, people):
    for person in people:
        person.page.goto("about:blank")
    nights.close_night(club.nights.open().get().pk)


@pytest.mark.thorough
@pytest.mark.both_databases
def test_three_weeks(people, newcomer, server):
    ann, bo, cy = people
    di = newcomer("Di")
    everyone = [ann, bo, cy, di]

    # Week one. Ann hosts, and is asked nothing about a club.
    path = ann.hosts()
    log_in(bo, account("Bo"))
    bo.page.goto(path)
    bo.taps("Join")
    for guest in (cy, di):
        guest.joins(path)
    expect(ann.players.get_by_role("listitem")).to_have_count(4)
    ann.taps("Start game")
    _, loser = play_a_game(everyone)
    club = Club.objects.get()
    go_home(club, everyone)

    # Week two. The others wait at the link, and Bo opens the night from it.
    for person in everyone:
        person.page.goto(club.link)
        expect(person.page.get_by_role("heading", level=1)).to_have_text("Ann’s game night")
    bo.page.get_by_role("button", name=re.compile("^Open")).click()
    expect(bo.players.get_by_role("listitem")).to_have_count(4)
    bo.taps("Start game")
    for person in everyone:
        expect(person.cards).to_have_count(7)
    expect(seat_of(loser, bo).get_by_role("img", name="Holds the star")).to_be_visible()
    assert sum(CARD in person.hand for person in everyone) == 1
    go_home(club, everyone)

    # Week three. The site has a new address, at which no browser has a cookie.
    records = {each.user.name: each.user_id for each in club.memberships.all()}
    site = f"http://localhost:{server.port}"
    ann.page.goto(f"{site}/accounts/login/?next={club.link}")
    ann.field("Username").fill("Ann")
    ann.page.get_by_label("Password").fill(PASSWORD)
    ann.taps("Log in")
    ann.page.get_by_role("button", name=re.compile("^Open")).click()
    expect(ann.connected).to_be_visible()
    for guest in (cy, di):
        guest.page.goto(site + club.link)
        guest.field("Your name").fill(guest.name)
        guest.taps("Join")
        guest.page.get_by_role("button", name=re.compile("^That.s me")).click()
        ann.page.get_by_role("button", name=re.compile("^Yes, it.s them")).click()
        expect(guest.players).to_contain_text(guest.name)

    tonight = club.nights.open().get().attendees.values_list("name", "user")
    assert dict(tonight) == {name: records[name] for name in ("Ann", "Cy", "Di")}
    for guest in (cy, di):
        guest.page.goto(f"{site}/players/{records[guest.name]}/")
        expect(guest.page.get_by_role("link", name=re.compile("Thing Thing")).first).to_be_visible()
    for person in everyone:
        person.page.goto("/healthz")
