"""What a lobby and its TV say of the club's previous night."""

import re
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.account_data.deletion import delete_account
from games.live.regions import Frame
from games.live.rendering import Renderer
from games.models import Attendee, Card, Night
from games.moderation.sanctions import set_banned
from games.nights import lobbies
from games.nights import services as nights
from games.nights.results import void_matches
from tests.support.cast import read
from tests.support.party import Party


@pytest.fixture
def before(party, host, guest):
    """Gus won and wrote a card, and Fay lost."""
    party.play(guest, host).close_ballot()
    party.writes(guest, "Moon Jam")
    nights.close_night(party.id)
    return party


def told(party, user=None, present=None):
    """What follows the date on this user's screen, or the TV."""
    night = party.night
    frame = Frame(night, frozenset(night.seen if present is None else present))
    page = "".join(Renderer().render(frame, user and user.pk).values())
    found = re.search(r'id="last-time".*?<dl>(.*?)</dl>', page)
    return found and read(SimpleNamespace(text=found[1]))


def queries_to_load(party):
    with CaptureQueriesContext(connection) as made:
        party.reloaded()
    return len(made)


def test_a_first_night_has_none_and_a_later_one_costs_three_queries(party, host, guest, friend):
    first = queries_to_load(party)
    assert told(party, host) is None
    party.play(guest, host)

    assert queries_to_load(Party(host, guest, friend)) == first + 3


def test_members_are_told_it_all(before, host):
    assert told(Party(host), host) == "Won Gus Lost Fay New card Moon Jam by Gus"


def test_it_sums_up_several_games_and_skips_a_night_with_none(party, host, guest, friend):
    party.play(guest, host).play(host, guest).play(guest, friend)
    Party(host)

    assert told(Party(host), host) == "Won most Gus 2 of 3 games Lost last Hana"


def test_a_newcomer_and_the_tv_hear_only_of_those_who_are_here(before, host, friend, outsider):
    tonight = Party(host, outsider)
    assert told(tonight, outsider) is told(tonight) is None

    tonight.welcome(friend)
    assert told(tonight, outsider) == told(tonight) == "Lost Fay"


def test_a_card_that_is_just_for_us_is_for_members(before, host, guest, outsider):
    tonight = Party(host, guest, outsider)
    assert "Moon Jam" in told(tonight)

    Card.objects.signed().update(status="private")
    Night.objects.update(version=F("version") + 1)

    assert told(tonight, outsider) == told(tonight) == "Won Gus"
    assert "Moon Jam" in told(tonight, host)


def test_someone_with_only_the_code_is_told_nothing(before, host, guest, outsider):
    tonight = Party(host, guest)
    tonight.goes_offline()
    nights.join_night(tonight.id, outsider)

    assert told(tonight, outsider) is None
    assert told(tonight, present=[outsider.pk]) is None


def test_a_member_who_was_removed_that_night_is_told_as_a_newcomer_is(before, host, friend):
    Attendee.objects.filter(user=friend).update(removed=True)

    assert told(Party(host, friend), friend) == "Lost Fay"


def test_it_makes_way_for_tonights_results(before, host, guest):
    tonight = Party(host, guest).play(host)
    tonight.close_ballot()
    lobbies.return_to_lobby(tonight.night)

    assert told(tonight, host) is told(tonight) is None


@pytest.mark.thorough
def test_an_open_lobby_follows_a_ban_a_deletion_and_a_void(before, host, guest, friend, staff):
    tonight, match = Party(host), before.match.id
    assert "Fay" in told(tonight, host)

    set_banned(staff, User.objects.filter(pk=friend.pk), banned=True)
    assert f"Lost Player {friend.pk}" in told(tonight, host)

    delete_account(guest, before.now)
    assert told(tonight, host) == f"Won Someone Lost Player {friend.pk}"

    void_matches([match], before.now)
    assert told(tonight, host) is None
