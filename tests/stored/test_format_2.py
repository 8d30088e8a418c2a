"""What 0.1.0 stored gets the privacy and the results that it lacked."""

import json
from datetime import timedelta

import pytest
from django.db.models import F

from accounts.models import User
from accounts.services import create_guest
from games.models import Attendee, Club, Deck, Match, Nickname, Night, Seat
from games.nights.loading import load_night
from games.rules.contest import is_contested
from tests.stored.sites import RELEASES
from tests.support.cast import browser_of, read

pytestmark = [
    pytest.mark.usefixtures("site"),
    pytest.mark.parametrize("stored", RELEASES[:1], indirect=True, ids=lambda folder: folder.name),
]


@pytest.fixture
def upgrades_again(site):
    """For a test that has first put in what the stored site happens to lack."""

    def upgrade():
        Match.objects.update(format=1)
        site.run("migrate", "games", "0003")
        site.run("migrate")

    return upgrade


def test_a_typed_nickname_leaves_the_public_pages(stored):
    loser = User.objects.get(name="שרה")

    def sees_it(who):
        return "Soggy Biscuit" in read(stored.browser_of(who).get(f"/players/{loser.pk}/"))

    assert (sees_it("visitor"), sees_it("guest")) == (False, True)


def test_a_game_in_play_counts_even_if_its_next_move_ends_it(stored):
    matches = [load_night(night).match for night in stored.in_play]

    assert [is_contested(each.game.setup, each.state) for each in matches] == [True, True]


def test_a_worn_nickname_on_an_open_ballot_is_known_for_one(stored):
    candidates = load_night(stored.voting).match.ballot.candidates

    assert {each.text: each.worn for each in candidates} == {
        "Soggy Biscuit": True,
        "Wet Sock": False,
    }


@pytest.mark.thorough
def test_nights_keep_their_decks_and_a_hosts_own_brings_its_unapproved_cards(
    stored, upgrades_again
):
    night = Night.objects.get(pk=stored.voting)
    night.decks.add(Deck.objects.get(name="Pantry"))

    upgrades_again()

    choices = night.deck_choices.values_list("deck__name", "by_owner")
    assert dict(choices) == {"Built-in deck": False, "Pantry": True}


def test_those_who_finished_a_game_are_the_hosts_club(stored):
    club = Club.objects.get()

    members = club.memberships.active().values_list("user__name", "organizer")
    assert dict(members) == {"Hana": True, "Gus 🐙": False, "שרה": False}
    assert str(club) == "Hana’s game night"


def test_the_club_has_its_hosts_nights_and_house_deck(stored):
    club = Club.objects.get()

    assert set(club.nights.all()) == set(Night.objects.all())
    assert set(club.nights.values_list("pk", flat=True)) >= {*stored.in_play}
    assert [card.text for card in club.house_deck.cards.all()] == ["Moon Jam"]
    assert not Deck.objects.filter(kind="house", club=None)


@pytest.mark.thorough
def test_someone_whom_a_host_removed_is_no_member(stored, upgrades_again):
    last = Night.objects.last()
    Attendee.objects.filter(night=last, user__name="Gus 🐙").update(removed=True, left=True)

    upgrades_again()

    assert Club.objects.get().memberships.get(user__name="Gus 🐙").status == "lapsed"


@pytest.mark.thorough
def test_a_stand_in_hands_the_controls_back(stored, upgrades_again):
    host, guest = User.objects.get(name="Hana"), User.objects.get(name="Gus 🐙")
    Night.objects.open().update(host=guest, absent_host=host)

    upgrades_again()

    assert set(Night.objects.open().values_list("host", "absent_host")) == {(host.pk, None)}


@pytest.mark.thorough
def test_a_nickname_that_a_log_in_kept_on_past_a_win_is_lifted(stored, upgrades_again):
    worn = Nickname.objects.worn().get()
    later = worn.user.seats.filter(match__status="live", match__game="thing-thing").get()
    state = json.loads(later.match.state) | {"out": [later.number]}
    Match.objects.filter(pk=later.match_id).update(state=json.dumps(state))
    later.match.moves.update(made_at=F("made_at") + timedelta(hours=1))

    upgrades_again()

    assert Nickname.objects.get(pk=worn.pk).lifted_in_id == later.match_id
    assert Seat.objects.get(pk=later.pk).went_out_at


@pytest.mark.thorough
def test_the_profile_that_a_merged_guest_left_behind_closes(stored, upgrades_again):
    left_behind, playing = create_guest("Ghost"), User.objects.get(name="Gus 🐙")

    upgrades_again()

    pages = [browser_of().get(f"/players/{each.pk}/") for each in (left_behind, playing)]
    assert [page.status_code for page in pages] == [404, 200]


@pytest.mark.thorough
def test_a_banned_hosts_club_goes_to_a_member_with_an_account(stored, upgrades_again):
    User.objects.filter(name="Hana").update(is_active=False)
    User.objects.filter(name="Gus 🐙").update(is_guest=False)

    upgrades_again()

    assert Club.objects.get().memberships.organizers().get().user.name == "Gus 🐙"
