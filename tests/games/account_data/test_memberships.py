"""What downloading, logging in, signing up and housekeeping do about someone's clubs."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.account_data.deletion import delete_account
from games.account_data.guests import adopt_guest
from games.account_data.housekeeping import sweep
from games.clubs import services as clubs
from games.decks.files.entries import Entry
from games.decks.services import add_card
from games.models import Club, Membership
from tests.support.cast import PASSWORD, browser_of
from tests.support.moderation import Dashboard

LONG_AGO = timezone.now() - timedelta(days=100)


@pytest.fixture
def club(host, guest):
    club = clubs.make_club(host, "Tuesdays")
    clubs.admit_members(club.pk, [guest.pk], LONG_AGO)
    return club


def organizers(club):
    return [each.user for each in club.memberships.organizers().order_by("pk")]


def test_a_download_lists_clubs_without_links_and_the_deck_for_organizers(club, host, guest):
    add_card(club.house_deck, Entry("Kelp Hat"), host)

    files = [browser_of(user).get("/accounts/download/") for user in (host, guest)]

    hers, his = (file.json() for file in files)
    assert [(c["name"], c["role"], c["status"]) for c in hers["clubs"] + his["clubs"]] == [
        ("Tuesdays", "organizer", "active"),
        ("Tuesdays", "member", "active"),
    ]
    assert (hers["decks"][0]["club_id"], hers["cards"][0]["text"]) == (club.pk, "Kelp Hat")
    assert his["decks"] == his["cards"] == []
    assert not any(club.token in file.text for file in files)


@pytest.mark.parametrize(
    ("as_guest", "as_account", "after", "since_the_guest"),
    [
        ("active", None, "active", True),
        ("removed", None, "removed", True),
        ("active", "active", "active", True),
        ("removed", "active", "active", False),
        ("active", "removed", "removed", False),
        ("active", "lapsed", "lapsed", False),
    ],
)
def test_logging_in_moves_a_membership_and_neither_undoes_nor_spreads_a_removal(
    club, guest, outsider, as_guest, as_account, after, since_the_guest
):
    guest.memberships.update(status=as_guest)
    if as_account:
        club.memberships.create(user=outsider, status=as_account)

    adopt_guest(guest, outsider, 0)

    own = outsider.memberships.get()
    assert (own.status, own.joined_at == LONG_AGO) == (after, since_the_guest)
    assert not guest.memberships.exists()


@pytest.mark.parametrize("how", ["signup", "login"])
def test_a_club_of_guests_goes_to_the_first_with_an_account(club, host, guest, outsider, how):
    delete_account(host, 0)
    assert organizers(club) == []
    name = outsider.username if how == "login" else "Gustav"

    browser_of(guest).post(f"/accounts/{how}/", {"username": name, "password": PASSWORD})

    heir = User.objects.get(username=name)
    assert organizers(club) == [heir]
    assert str(Club.objects.get()) == f"{heir.name}’s game night"


@pytest.mark.thorough
def test_a_ban_and_its_lifting_leave_no_club_without_an_organizer(club, host, outsider, moderator):
    clubs.admit_members(club.pk, [outsider.pk], timezone.now())
    dashboard = Dashboard(moderator)

    dashboard.does("ban", outsider, sure="yes")
    dashboard.does("ban", host, sure="yes")
    assert organizers(club) == []
    dashboard.does("lift_ban", outsider)
    assert organizers(club) == [outsider]

    Membership.objects.filter(user=host).update(organizer=False)
    dashboard.does("lift_ban", host)
    dashboard.does("ban", outsider, sure="yes")
    assert organizers(club) == [host]


def test_housekeeping_keeps_a_member_who_has_no_seat(club, guest, friend):
    sweep(timezone.now() + timedelta(days=40))

    assert list(User.objects.filter(is_guest=True)) == [guest]
