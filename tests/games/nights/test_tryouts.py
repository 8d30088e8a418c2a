"""Trying a game against the computer."""

import pytest

from games.models import Match, Night
from games.nights import services as nights
from games.rules.registry import GAMES
from tests.support.cast import PASSWORD, browser_of, logged_in, read


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_a_stranger_is_playing_after_choosing_a_game(decks, game):
    page = browser_of().post("/try/", {"game": game}, follow=True)

    match = Match.objects.get()
    assert (match.game, match.practice, match.status) == (game, True, "live")
    assert 'id="hint" aria-live="polite"></div>' not in page.text


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_the_newcomer_plays_first(decks, game):
    assert "Your turn" in read(browser_of().post("/try/", {"game": game}, follow=True))


@pytest.mark.thorough
def test_trying_again_closes_the_last_try_unless_a_friend_has_joined_it(decks, guest):
    browser = browser_of()
    browser.post("/try/", {"game": "thing-thing"})
    nights.join_night(Night.objects.get().pk, guest)

    for _ in range(6):
        browser.post("/try/", {"game": "thing-a-ma-bots"})

    assert [night.game for night in Night.objects.open().order_by("pk")] == list(GAMES)


@pytest.mark.thorough
def test_a_newcomer_is_asked_their_name_at_their_first_real_night(party):
    browser = browser_of()
    browser.post("/try/", {"game": "thing-thing"})
    newcomer = logged_in(browser)

    assert "Your name" in read(browser.post("/", {"code": party.code}, follow=True))
    browser.post(party.url, {"name": "Nat"})

    assert (party.names[-1], logged_in(browser)) == ("Nat", newcomer)


def test_a_newcomer_who_signs_up_goes_by_their_username(decks):
    browser = browser_of()
    browser.post("/try/", {"game": "thing-thing"})

    browser.post("/accounts/signup/", {"username": "Nat", "password": PASSWORD})

    assert logged_in(browser).name == "Nat"
