"""Nobody can fill the disk by pressing one button."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from games import rate_limits
from games.account_data import housekeeping
from games.errors import Refused
from games.live import host_commands
from games.models import Deck, Match, Night
from tests.support.cast import browser_of, read
from tests.support.moderation import private_deck

TRY = {"game": "thing-thing"}


@pytest.fixture
def only_two(monkeypatch, decks):
    return lambda name: monkeypatch.setattr(
        rate_limits, name, replace(getattr(rate_limits, name), most=2)
    )


@pytest.mark.thorough
def test_trying_again_deletes_the_try_that_was_given_up(decks):
    browser = browser_of()

    for _ in range(3):
        browser.post("/try/", TRY)

    assert (Night.objects.count(), Match.objects.count()) == (1, 1)


@pytest.mark.thorough
def test_housekeeping_deletes_an_abandoned_try_but_not_a_finished_or_shared_one(
    decks, guest, monkeypatch
):
    monkeypatch.setattr(housekeeping, "PAUSE", 0)
    _, finished, shared = (browser_of().post("/try/", TRY).url for _ in range(3))
    Night.objects.get(code=finished[-6:-1]).match.seats.update(place=1)
    browser_of(guest).post(shared)

    housekeeping.sweep(timezone.now() + timedelta(days=2))

    assert {night.get_absolute_url() for night in Night.objects.all()} == {finished, shared}


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize(("rate", "same_browser"), [("DEALS", True), ("TRIES", False)])
def test_tries_are_limited_for_a_player_and_for_a_network(only_two, rate, same_browser):
    only_two(rate)
    own = browser_of()

    pages = [(own if same_browser else browser_of()).post("/try/", TRY) for _ in range(3)]

    assert [page.status_code for page in pages] == [302, 302, 429]
    assert "Try again in 60 minutes." in read(pages[-1])
    assert Match.objects.filter(status="live").count() == (1 if same_browser else 2)


def test_so_is_starting_and_ending_one_game_after_another(only_two, party):
    only_two("DEALS")
    again = (host_commands.StartGame(), host_commands.EndGame(), host_commands.PlayAgain())
    for command in again * 2:
        host_commands.carry_out(party.night, command, party.now)

    with pytest.raises(Refused, match="a great many games"):
        host_commands.carry_out(party.night, again[0], party.now)


def test_copies_are_limited(only_two, host):
    only_two("COPIES")
    deck, browser = private_deck(host, "Diary", "Sock"), browser_of(host)

    *_, last = [browser.post(f"/decks/{deck.pk}/copy/", follow=True) for _ in range(3)]

    assert "copied a great many decks" in read(last)
    assert Deck.objects.filter(name="Diary (copy)").count() == 2


def test_previews_are_limited_and_the_list_is_kept(only_two, host):
    only_two("PREVIEWS")
    deck, browser = private_deck(host, "Diary", "Sock"), browser_of(host)

    pages = [browser.post(f"/decks/{deck.pk}/import/", {"pasted": "Tin Owl"}) for _ in range(3)]

    assert [page.status_code for page in pages] == [200, 200, 429]
    assert "Tin Owl</textarea>" in pages[-1].text
