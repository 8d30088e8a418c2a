"""Changing and downloading what the site keeps about a player."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.decks import services as deck_services
from games.decks.files.entries import Entry
from games.decks.services import add_cards
from tests.support.cast import PASSWORD, browser_of, change_setting, read
from tests.support.party import Party


def test_a_new_name_reaches_every_night_and_stays_distinct(party, host, guest, outsider):
    party.play(guest, host)
    other = Party(outsider, guest).start()

    change_setting(guest, "name", name=" hana ")

    assert guest.name == "hana"
    assert party.names == ["Hana", "hana 2", "Fay"]
    assert other.names == ["Olga", "hana"]
    assert [seat.name for seat in guest.seats.order_by("match")] == ["hana 2", "hana"]


def test_a_name_that_is_too_long_is_kept_in_its_field(guest):
    page = change_setting(guest, "name", name="G" * 25)

    assert "the most is 24" in read(page)
    assert "G" * 25 in page.text
    assert guest.name == "Gus"


def test_a_guest_hides_and_comes_back(guest):
    assert 'href="/accounts/settings/"' in browser_of(guest).get("/").text

    change_setting(guest, "hiding", hidden="on")
    assert guest.hidden

    change_setting(guest, "hiding")
    assert not guest.hidden


def test_an_email_address_takes_the_password(outsider):
    page = change_setting(outsider, "email", email="olga@mail.test", password="a guess")
    assert "That isn't your password." in read(page)
    assert outsider.email == ""

    change_setting(outsider, "email", email="olga@mail.test", password=PASSWORD)
    assert outsider.email == "olga@mail.test"

    change_setting(outsider, "email", email="", password=PASSWORD)
    assert outsider.email == ""


def test_the_download_has_what_is_mine_and_nothing_secret(party, host, guest):
    party.start().time_runs_out(party.plays_whole_hand(host, "quite qwerty"))
    party.time_runs_out(party.plays_whole_hand(guest, "not Hana's"))
    party.proposes(host, "Zorble")
    party.writes(host, "Moon Jam")
    add_cards(deck_services.create_deck(host, "Pantry"), [Entry("Crème")])
    party.start().plays_whole_hand(host, "still playing")

    file = browser_of(host).get("/accounts/download/")
    mine = file.json()

    assert file["Content-Disposition"].startswith("attachment")
    assert mine["account"]["username"] == "Hana"
    assert [each["text"] for each in mine["matches"][0]["typed"]] == ["quite qwerty", "Zorble"]
    assert [card["text"] for card in mine["cards"]] == ["Moon Jam", "Crème"]
    assert [deck["name"] for deck in mine["decks"]] == ["House deck", "Pantry"]
    assert (mine["standings"][0]["firsts"], mine["nights"][0]["opened_by_me"]) == (1, True)
    for secret in (host.password, "still playing", "not Hana's"):
        assert secret not in file.text


@pytest.mark.sweep
@pytest.mark.parametrize("path", ["settings", "download", "delete"])
def test_a_longer_history_takes_no_more_queries(party, host, guest, path):
    def queries():
        browser = browser_of(host)
        with CaptureQueriesContext(connection) as made:
            browser.get(f"/accounts/{path}/")
        return len(made)

    party.play(host, guest)
    short = queries()

    Party(host, guest).play(host).writes(host, "Moon Jam")

    assert queries() == short
