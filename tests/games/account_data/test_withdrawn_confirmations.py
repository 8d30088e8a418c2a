"""A browser reaches only as far as the word of those who confirmed it still holds."""

import pytest

from accounts.models import User
from accounts.services import create_guest
from games.account_data.deletion import delete_account
from games.clubs.services import (
    appoint_organizer,
    lapse_membership,
    leave_club,
    remove_member,
)
from games.live.tickets import lapsed
from games.models import (
    GuestBrowser,
)
from games.moderation.sanctions import set_banned
from games.nights import services as nights
from tests.games.account_data.browsers import (
    club_of,
    code_of,
    confirms_in_the_admin,
    device_link,
    has_socket,
    is_whole,
    says,
    ticket_of,
)
from tests.support.cast import account, browser_of, logged_in, read
from tests.support.party import Party
from tests.support.returning import (
    asks_to_be,
    comes_back,
    host_answers,
    looks_again,
)


def sees(browser, club):
    return club.token in browser.get("/").text


@pytest.mark.thorough
@pytest.mark.parametrize("way", ["removed", "lapsed", "left", "banned", "deleted"])
def test_a_hosts_word_goes_when_they_do(party, host, guest, outsider, staff, by_a_member, way):
    club = club_of(party)
    nights.close_night(party.id)
    later = Party(host, club=club)
    by_a_member.post(later.url)
    ticket = ticket_of(by_a_member, later)
    assert (sees(by_a_member, club), lapsed([ticket])) == (True, set())

    {
        "removed": lambda: remove_member(club, outsider.pk, host),
        "lapsed": lambda: lapse_membership(later.id, outsider.pk, host.pk),
        "left": lambda: leave_club(club, outsider.pk),
        "banned": lambda: set_banned(staff, User.objects.filter(pk=outsider.pk), banned=True),
        "deleted": lambda: delete_account(outsider, later.now),
    }[way]()

    assert (sees(by_a_member, club), lapsed([ticket])) == (False, {ticket})
    assert "One more check" in read(by_a_member.post(later.url))
    assert sees(comes_back(later, guest, by_a_member), club)


@pytest.mark.thorough
def test_a_yes_that_is_not_yet_used_goes_too(party, host, guest, outsider, by_a_member):
    waiting = asks_to_be(party, guest)
    host_answers(party, True)

    leave_club(club_of(party), outsider.pk)
    looks_again(party, waiting)

    assert logged_in(waiting) is None


@pytest.mark.thorough
@pytest.mark.parametrize("by_administrator", [False, True])
def test_what_was_whole_on_an_organizers_word_is_narrowed_with_its_devices(
    party, host, guest, outsider, staff, by_a_member, by_administrator
):
    club, browser, tablet = club_of(party), by_a_member, browser_of()
    if by_administrator:
        confirms_in_the_admin(staff, guest, code_of(browser))
    else:
        appoint_organizer(club, outsider.pk)
        browser_of(outsider).post("/confirm/", {"code": code_of(browser)})
    tablet.post(device_link(browser))
    says(browser, it_was_me=True)
    spare = device_link(browser)

    remove_member(club, outsider.pk, host)

    for each in (browser, tablet):
        assert logged_in(each) == guest
        assert (is_whole(each), sees(each, club)) == (by_administrator, by_administrator)
    assert browser_of().get(spare).status_code == (200 if by_administrator else 404)


@pytest.mark.thorough
@pytest.mark.parametrize("way", ["door", "link", "socket", "host"])
def test_reach_that_it_gave_itself_ends_when_another_browser_comes(guest, intruder, way):
    nell, old = account("Nell"), browser_of(guest)
    says(old, it_was_me=True)
    new = Party(nell, create_guest("Yan"))
    intruder.post(new.url)
    new.play(nell, guest).close_ballot()
    club = club_of(new)
    assert has_socket(intruder, new)
    assert sees(intruder, club)

    {
        "door": lambda: old.post(new.url),
        "link": lambda: old.post(club.link),
        "socket": lambda: has_socket(old, new),
        "host": lambda: comes_back(new, guest),
    }[way]()

    assert not has_socket(intruder, new)
    assert not sees(intruder, club)


@pytest.mark.thorough
@pytest.mark.parametrize("it_was_me", [False, True])
def test_a_whole_browser_is_told_of_an_earlier_partly_confirmed_one(
    party, guest, intruder, elsewhere, it_was_me
):
    real = comes_back(party, guest, comes_back(elsewhere, guest))
    assert "Was that you?" in read(real.get("/", follow=True))

    says(real, it_was_me=it_was_me)

    assert is_whole(real)
    assert (logged_in(intruder) == guest) == it_was_me
    real.post("/accounts/devices/", {"end": GuestBrowser.objects.earliest("pk").pk})
    assert (logged_in(intruder), logged_in(real)) == (None, guest)
