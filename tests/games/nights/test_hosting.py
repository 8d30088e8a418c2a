"""Hosting a night, its link, and closing it."""

import pytest

from games.models import Night
from games.nights import services as nights
from tests.support.cast import PASSWORD, browser_of, read
from tests.support.party import Party, keep_built_in_cards


def test_hosting_lands_in_a_new_lobby(host):
    response = browser_of(host).post("/host/", follow=True)

    assert response.request["PATH_INFO"] == Night.objects.get(host=host).get_absolute_url()
    assert "needs at least 2 players" in read(response)


@pytest.mark.sweep
@pytest.mark.parametrize("as_guest", [False, True])
@pytest.mark.parametrize(("door", "username"), [("signup", "Ann"), ("login", "Hana")])
def test_hosting_without_an_account_ends_in_the_night(host, guest, as_guest, door, username):
    browser = browser_of(guest if as_guest else None)
    assert browser.post("/host/").url == "/accounts/signup/?next=/host/"

    fields = {"username": username, "password": PASSWORD}
    response = browser.post(f"/accounts/{door}/?next=/host/", fields, follow=True)

    night = Night.objects.get(host__username=username)
    assert response.request["PATH_INFO"] == night.get_absolute_url()
    browser.get("/host/")
    assert Night.objects.count() == 1


def test_a_link_alone_opens_no_night(host):
    assert browser_of(host).get("/host/").url == "/"
    assert not Night.objects.exists()


def test_a_sixth_night_leads_back_to_the_five(host):
    codes = [Party(host).code for _ in range(5)]

    page = read(browser_of(host).post("/host/", follow=True))

    assert "You have 5 nights open already." in page
    assert all(f"Back to {code}" in page for code in codes)


def test_only_the_host_closes_a_night(party, host, guest):
    assert browser_of(guest).post(f"{party.url}close/").status_code == 404
    assert not party.closed

    page = read(browser_of(host).post(f"{party.url}close/", follow=True))

    assert party.closed
    assert "Your open nights" not in page


@pytest.mark.sweep
@pytest.mark.parametrize("address", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_a_join_link_never_says_localhost_when_there_is_a_wifi_address(party, host, address):
    page = read(browser_of(host).get(party.url, headers={"host": address}))

    assert f"http://192.168.1.20:8000{party.url} This link works on this Wi-Fi only." in page
    assert address not in page


def test_a_join_link_says_when_no_phone_can_reach_it(party, host, settings):
    settings.NETWORK_ADDRESSES = dict

    page = read(browser_of(host).get(party.url, headers={"host": "localhost:8000"}))

    assert f"http://localhost:8000{party.url} This link works on this computer only." in page


def test_a_join_link_uses_the_public_url(party, host, settings):
    settings.PUBLIC_URL = "https://party.test"

    page = read(browser_of(host).get(party.url, headers={"host": "localhost:8000"}))

    assert f"https://party.test{party.url}" in page
    assert "This link works on" not in page


def test_the_lobby_says_how_many_cards_are_missing(party, host, guest):
    keep_built_in_cards(60)
    assert "these decks are 11 short" in read(browser_of(guest).get(party.url))

    party.choose_decks()
    assert "these decks are 71 short" in read(browser_of(host).get(party.url))


def test_a_closed_nights_link_says_that_it_is_over(party, host):
    nights.close_night(party.id)

    response = browser_of(host).get(party.url)

    assert response.status_code == 404
    assert "That night is over" in read(response)


def test_a_host_who_has_left_their_night_can_still_find_and_close_it(party, host):
    party.leaves(host)
    browser = browser_of(host)

    assert f"{party.url}close/" in browser.get("/").text
    browser.post(f"{party.url}close/")

    assert party.closed
