"""A banned player is told so, and is off the table."""

import pytest

from tests.support.cast import PASSWORD, browser_of, logged_in, read
from tests.support.moderation import Dashboard

TOLD = "You’ve been banned from this site"


@pytest.fixture
def banned(party, guest, staff):
    """The browser of a guest who was banned in mid-game."""
    browser = browser_of(guest)
    party.start()
    Dashboard(staff).does("ban", guest, sure="yes")
    return browser


def test_they_are_told_and_cannot_just_type_another_name(party, banned):
    tries = [
        banned.get(f"{party.url}?closed"),
        banned.get(f"{party.url}tv/"),
        banned.post(party.url, {"name": "Not Gus"}),
        banned.post("/try/", {"game": "thing-thing"}),
        banned.post("/accounts/signup/", {"username": "Not Gus", "password": PASSWORD}),
    ]

    assert [TOLD in read(page) for page in tries] == [True] * 5
    assert party.names == ["Hana", "Fay"]


def test_they_are_unranked_in_the_game_that_they_were_in(party, banned):
    assert (party.match.state.removed, party.match.state.left) == ({1}, ())


def test_another_account_can_use_that_browser_but_not_at_that_table(party, banned, outsider):
    banned.get(party.url)
    banned.post("/accounts/login/", {"username": "Olga", "password": PASSWORD})
    assert logged_in(banned) == outsider

    banned.post(party.url)

    assert party.names == ["Hana", "Fay"]


def test_they_can_come_back_once_it_is_lifted(party, banned, guest, staff):
    banned.get(party.url)

    Dashboard(staff).does("lift_ban", guest)
    banned.post(party.url)

    assert party.names == ["Hana", "Fay", "Gus"]


def test_a_banned_account_is_told_at_log_in_only_with_its_password(outsider, staff):
    Dashboard(staff).does("ban", outsider, sure="yes")

    pages = [
        read(browser_of().post("/accounts/login/", {"username": "Olga", "password": each}))
        for each in (PASSWORD, "a guess")
    ]

    assert ["has banned this account" in page for page in pages] == [True, False]
