"""A host gives a player another name for the night."""

import pytest

from accounts.models import User
from games.account_data.names import choose_name
from games.errors import Refused
from games.moderation.sanctions import rename_players, set_banned
from games.nights import hosts, lobbies
from games.rules.basics import Level
from games.versions import Stale
from tests.support.cast import browser_of, read
from tests.support.party import Party


def renames(party, user, name):
    hosts.rename(party.night, party.night.person(user.pk).attendee, name)


def seat_names(user):
    return list(user.seats.order_by("match").values_list("name", flat=True))


@pytest.mark.thorough
def test_it_reaches_that_nights_games_and_nothing_else(party, host, guest, friend):
    other = Party(host, guest, friend).play(host, guest)
    party.play(host, guest).start()

    renames(party, guest, " Big \u200b Gus ")

    assert seat_names(guest) == ["Gus", "Big Gus", "Big Gus"]
    assert "Big Gus : menu" in read(browser_of(guest).get(party.url))
    assert (other.names[1], User.objects.get(pk=guest.pk).name) == ("Gus", "Gus")


@pytest.mark.parametrize(
    ("name", "refusal"),
    [("\u200b", "Type a name"), ("x" * 25, "can have 24"), ("FAY", "already called FAY")],
)
def test_a_bad_name_is_refused_at_the_table(party, guest, name, refusal):
    with pytest.raises(Refused, match=refusal):
        renames(party, guest, name)

    assert party.names == ["Hana", "Gus", "Fay"]


def test_a_computer_player_keeps_its_name(party):
    night = lobbies.add_computer(party.night, Level.EASY)

    with pytest.raises(Refused, match="keeps its name"):
        hosts.rename(night, night.people[-1].attendee, "Hal")


def test_a_moderators_rename_replaces_it_and_stands(party, guest, moderator):
    renames(party, guest, "Rude")
    rename_players(moderator, User.objects.filter(pk=guest.pk), "Player")

    for name in ("Gus", "Rude"):
        with pytest.raises(Refused, match="can't be changed from here"):
            renames(party, guest, name)

    assert party.names[1] == "Player"


def test_one_that_crosses_with_a_ban_is_not_made(party, guest, moderator):
    before = party.night
    set_banned(moderator, User.objects.filter(pk=guest.pk), banned=True)

    with pytest.raises(Stale):
        hosts.rename(before, before.person(guest.pk).attendee, "Gus")


@pytest.mark.thorough
def test_the_players_own_rename_and_deletion_reach_it(party, host, guest):
    renames(party.play(host, guest), guest, "Big Gus")
    choose_name(guest, "August")
    assert (party.names[1], seat_names(guest)) == ("August", ["August"])

    renames(party, guest, "Big Gus")
    browser_of(guest).post("/accounts/delete/", {"sure": "on"})

    assert "Gus" not in read(browser_of(host).get(f"/nights/{party.id}/"))
