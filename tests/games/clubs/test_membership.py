"""Who becomes a member of a club, who stops being one, and who runs it."""

import pytest

from accounts.services import create_guest
from games.clubs import services
from games.errors import Refused
from games.models import Club, Membership
from games.nights import hosts, lobbies
from games.nights import services as nights
from tests.support.cast import account
from tests.support.party import Party


def members():
    return set(Membership.objects.active().values_list("user__name", flat=True))


def organizers():
    return set(Membership.objects.organizers().values_list("user__name", flat=True))


def remove(party, user):
    party.close_ballot()
    attendee = party.night.person(user.pk).attendee
    hosts.remove(party.night, attendee, party.now)
    return attendee


def test_finishing_a_game_makes_a_member_and_joining_or_watching_does_not(
    party, host, guest, outsider
):
    party.welcome(outsider)
    lobbies.choose_to_watch(party.night, outsider.pk, True)
    assert members() == {"Hana"}

    party.play(host, guest)

    assert (members(), organizers()) == ({"Hana", "Gus", "Fay"}, {"Hana"})


def test_a_game_with_none_of_the_clubs_hosts_there_makes_no_member(party, host, guest):
    party.start().goes_offline(host)

    party.goes_out(host, guest)

    assert members() == {"Hana"}


def test_a_full_club_takes_as_many_as_it_has_room_for(party, host, guest, monkeypatch):
    monkeypatch.setattr(services, "MEMBERS_A_CLUB", 2)

    party.play(host, guest)

    assert members() == {"Hana", "Gus"}


def test_an_organizers_removal_from_a_night_lasts_until_they_are_let_back(party, host, guest):
    party.play(host, guest)

    attendee = remove(party, guest)
    assert "Gus" not in members()

    hosts.let_back(party.night, attendee)
    assert "Gus" in members()


def test_a_game_at_a_later_night_undoes_a_removal_from_a_night(party, host, guest):
    remove(party.play(host, guest), guest)

    Party(host, guest).play(host)

    assert "Gus" in members()


def test_no_game_undoes_a_removal_from_the_club(party, host, guest):
    party.play(host, guest)
    services.remove_member(Club.objects.get(), guest.pk, by=host)

    Party(host, guest).play(host)

    assert "Gus" not in members()


@pytest.mark.thorough
def test_another_host_can_end_only_a_membership_that_began_at_their_night(host, guest, outsider):
    first = Party(host, guest, outsider).play(host, guest)
    nights.close_night(first.id)
    club, new = Club.objects.get(), create_guest("Newt")
    Membership.objects.update(joined_at=club.created_at)
    second = Party(outsider, host, guest, new, club=club).play(outsider, host, guest)

    for user in (host, guest, new):
        remove(second, user)

    assert members() == {"Hana", "Olga", "Gus"}


def test_the_longest_standing_account_takes_over_from_the_last_organizer(host, guest, outsider):
    Party(host, guest, outsider).play(host, guest)
    Party(host, account("Lars")).play(host)

    services.leave_club(Club.objects.get(), host.pk)

    assert (organizers(), str(Club.objects.get())) == ({"Olga"}, "Olga’s game night")


def test_an_account_can_make_only_so_many_clubs(host, monkeypatch):
    monkeypatch.setattr(services, "CLUBS_AN_ACCOUNT", 2)
    for name in ("Work", "Home"):
        services.make_club(host, name)

    with pytest.raises(Refused, match="You have made 2 clubs already"):
        services.make_club(host, "Choir")
