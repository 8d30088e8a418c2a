"""Practice changes no public board, rating or real nickname."""

import pytest

from games.models import Attendee, Standing
from games.nights import lobbies
from games.rules.basics import Level
from tests.support.cast import browser_of, read
from tests.support.party import Party


def with_computer(*people):
    party = Party(*people)
    lobbies.add_computer(party.night, Level.NORMAL)
    return party


def computer_goes_out(party):
    party.time_runs_out(party.plays_hand_of(len(party.match.cast.seats) - 1))
    return party


def worn(user):
    return dict(user.nicknames.worn().values_list("practice", "text"))


@pytest.fixture
def lost_at_practice(decks, guest):
    return computer_goes_out(with_computer(guest).start())


def test_practice_is_in_the_nights_standings_and_history_but_on_no_board(lost_at_practice, guest):
    assert [tally.losses for tally in lost_at_practice.night.tallies] == [0, 1]
    assert "practice" in read(browser_of(guest).get(f"/players/{guest.pk}/"))
    assert not Standing.objects.exists()


@pytest.mark.thorough
def test_a_practice_nickname_shows_to_its_wearer_alone(lost_at_practice, guest, host):
    nickname = worn(guest)[True]
    real_night = Party(host, guest)

    for path in ("/losers/", f"/players/{guest.pk}/"):
        assert nickname in read(browser_of(guest).get(path))
        assert nickname not in read(browser_of(host).get(path))
        assert nickname not in read(browser_of().get(path))
    assert real_night.night.person(guest.pk).nickname is None


def test_practice_neither_lifts_nor_replaces_a_real_nickname(decks, host, guest):
    Party(host, guest).play(host).close_ballot()
    real, alone = worn(guest)[False], with_computer(guest)

    computer_goes_out(alone.start())
    assert worn(guest).keys() == {False, True}
    alone.play(guest)

    assert worn(guest) == {False: real}


def test_going_out_in_a_real_game_lifts_a_practice_nickname(lost_at_practice, guest, host):
    Party(host, guest).play(guest)

    assert worn(guest) == {}


def test_a_loss_at_practice_does_not_bring_the_star_to_another_night(lost_at_practice, guest, host):
    assert Party(host, guest).night.lobby.star is None


def test_a_computers_nickname_lasts_the_night_and_is_on_no_board(decks, host, guest):
    party = with_computer(host, guest).play(host, guest)
    party.proposes(host, "Tin Lizard")
    party.proposes(guest)

    computer_goes_out(party.start())

    assert (
        party.night.people[2].nickname == Attendee.objects.get(user=None).nickname == "Tin Lizard"
    )
    assert "Tin Lizard" not in read(browser_of().get("/losers/"))
    assert {each.user for each in Standing.objects.all()} == {host, guest}


def test_a_computer_that_loses_holds_the_star(decks, host):
    party = with_computer(host).play(host).start()

    assert party.match.state.star == 1


def test_only_a_first_game_is_coached(decks, host, guest):
    party = with_computer(host).start()
    assert party.match.coached

    assert not party.goes_out(host).start().match.coached
    assert not Party(guest, host).start().match.coached
