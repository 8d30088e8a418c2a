"""A guest who has lost their cookie gets their name back on the host's word."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services import create_guest, hide, sign_up
from games.errors import Refused
from games.models import Attendee, ReturnRequest
from games.models.times import millis
from games.nights import hosts, lobbies, presence, returning_guests
from games.nights import services as nights
from games.rules.basics import Level
from tests.support.cast import browser_of, logged_in, read
from tests.support.party import Party, nickname_of


def offered(party):
    return {guest.name for guest in returning_guests.known_guests(party.night)}


def asks_to_be(party, guest):
    browser = browser_of()
    browser.post(f"{party.url}played-before/", {"guest": guest.pk})
    return browser


def phones_go_dark():
    Attendee.objects.filter(user__is_guest=True).update(seen_at=timezone.now() - timedelta(hours=1))


def host_answers(party, confirmed):
    phones_go_dark()
    returning_guests.answer_return_request(
        party.night, party.night.claimants[0].return_request, confirmed, millis(timezone.now())
    )


def looks_again(party, browser):
    return read(browser.post(f"{party.url}played-before/", follow=True))


def test_a_guest_gets_back_their_seat_in_mid_game(party, guest):
    party.start()
    assert "I've played here before" in read(browser_of().get(party.url))
    browser = asks_to_be(party, guest)
    assert str(party.night.claimants[0].number) in looks_again(party, browser)
    assert logged_in(browser) is None

    host_answers(party, True)
    page = looks_again(party, browser)

    assert logged_in(browser) == guest
    assert party.things[party.match.state.hands[1][0]] in page
    assert party.names == ["Hana", "Gus", "Fay"]


def test_a_guest_gets_back_their_record_and_nickname_at_the_hosts_next_night(
    party, host, guest, friend
):
    party.play(host, guest).close_ballot()
    nights.close_night(party.id)
    next_week = Party(host)

    browser = asks_to_be(next_week, friend)
    host_answers(next_week, True)

    assert nickname_of(friend) in looks_again(next_week, browser)
    assert next_week.names == ["Hana", "Fay"]


def test_the_host_can_say_no(party, guest):
    browser = asks_to_be(party.start(), guest)

    host_answers(party, False)

    assert "The host didn't recognize you" in looks_again(party, browser)
    assert logged_in(browser) is None


def test_a_yes_lets_in_only_the_browser_that_it_was_for(party, guest):
    first, second = asks_to_be(party.start(), guest), asks_to_be(party, guest)
    assert len({claimant.number for claimant in party.night.claimants}) == 2

    host_answers(party, True)
    for browser in (second, first, browser_of()):
        looks_again(party, browser)

    assert (logged_in(first), logged_in(second)) == (guest, None)


def test_a_request_can_be_taken_back_and_runs_out(party, guest):
    patient, hasty = asks_to_be(party.start(), guest), asks_to_be(party, guest)

    hasty.post(f"{party.url}played-before/", {"give_up": ""})
    assert len(party.night.claimants) == 1
    ReturnRequest.objects.update(asked_at=timezone.now() - timedelta(minutes=11), confirmed=True)

    assert "didn't answer in time" in looks_again(party, patient)
    assert logged_in(patient) is None


def test_it_never_works_for_an_account(party, host, guest, outsider):
    party.welcome(outsider)
    party.start()
    assert offered(party) == {"Gus", "Fay"}
    assert "can't vouch" in read(asks_to_be(party, outsider).get(party.url))
    browser = asks_to_be(party, guest)
    host_answers(party, True)

    sign_up(guest, "a long walk home")

    assert "can't vouch" in looks_again(party, browser)
    assert logged_in(browser) is None


def test_it_does_not_work_for_a_guest_who_has_played_for_another_host(party, guest, outsider):
    elsewhere = Party(outsider, guest).play(guest)
    nights.close_night(elsewhere.id)

    assert offered(party.start()) == {"Fay"}


def test_it_is_checked_again_when_the_host_answers(party, guest, outsider):
    asks_to_be(party.start(), guest)
    Party(outsider, guest)

    with pytest.raises(Refused, match="can't vouch"):
        host_answers(party, True)


def test_practice_does_not_count_either_way(party, guest):
    never_played = create_guest("Nat")
    for player in (guest, never_played):
        alone = Party(player)
        lobbies.add_computer(alone.night, Level.EASY)
        alone.play(player)

    party.start().welcome(never_played)

    assert offered(party) == {"Gus", "Fay"}


def test_nobody_is_listed_or_can_ask_while_the_host_is_away(party, guest, friend):
    hosts.stand_in(party.start().night, friend.pk)

    browser = asks_to_be(party, guest)

    assert "The host is away" in read(browser.get(party.url))
    assert "Gus" not in read(browser.get(f"{party.url}played-before/"))
    assert not ReturnRequest.objects.exists()


@pytest.mark.parametrize("heir", ["guest", "newcomer with an account"])
def test_not_just_anyone_who_is_left_with_the_role_can_vouch(
    party, host, guest, friend, outsider, heir
):
    party.play(host, guest).welcome(outsider)
    heir = friend if heir == "guest" else outsider
    hosts.hand_over(party.night, party.night.person(heir.pk).attendee)

    assert "Only whoever opened this night" in read(asks_to_be(party, guest).get(party.url))


def test_a_hidden_guest_is_listed_only_once_their_name_is_typed(party, guest):
    hide(guest, True)
    page = f"{party.start().url}played-before/"

    pages = [browser_of().get(page, query).text for query in ({}, {"name": "gus "})]

    assert [f'value="{guest.pk}"' in each for each in pages] == [False, True]


def test_a_guest_who_reconnects_after_the_yes_is_not_taken_over(party, guest):
    browser = asks_to_be(party.start(), guest)
    host_answers(party, True)

    presence.stamp([party.night.person(guest.pk).attendee], party.now)

    assert "Gus is connected in another browser" in looks_again(party, browser)
    assert logged_in(browser) is None


@pytest.fixture
def two_browsers(party, guest):
    old, new = browser_of(guest), asks_to_be(party.start(), guest)
    host_answers(party, True)
    looks_again(party, new)
    return old, new


def test_the_old_browser_stays_logged_in_and_is_told_once(party, guest, two_browsers):
    old, new = two_browsers

    told = old.get(party.url, follow=True)
    back = old.post(told.redirect_chain[-1][0])

    assert "another browser was let in as Gus at Hana ’s night" in read(told)
    assert (back.url, old.get(party.url).status_code) == (party.url, 200)
    assert new.get(party.url).status_code == 200
    assert (logged_in(old), logged_in(new)) == (guest, guest)


def test_the_old_browser_can_end_the_new_one_but_not_the_other_way_round(guest, two_browsers):
    old, new = two_browsers

    for browser in (new, old):
        browser.post("/accounts/new-browser/", {"disown": ""})

    assert (logged_in(old), logged_in(new)) == (guest, None)


def test_namesakes_are_told_apart_and_nobody_elses_dates_are_shown(party, host, guest, friend):
    party.play(host, friend).proposes(host, "Our Cruel Joke")
    party.close_ballot()
    party.welcome(create_guest("GUS"))
    party.start()

    page = read(browser_of().get(f"{party.url}played-before/"))

    today, public = f"{timezone.now():%-d %b %Y}", guest.nicknames.get().generated
    assert f"Gus 2 games, the last on {today}, known as “ {public} ”." in page
    assert f"GUS 2 1 game, the last on {today}." in page
    assert page.count("the last on") == 2


def test_a_removed_guest_cannot_come_back_this_way(party, guest):
    hosts.remove(party.start().night, party.night.person(guest.pk).attendee, party.now)

    assert offered(party) == {"Fay"}


def test_only_five_can_wait_at_once(party, guest):
    party.start()
    browsers = [asks_to_be(party, guest) for _ in range(6)]

    assert "Several people are waiting" in read(browsers[-1].get(party.url))
    assert len(party.night.claimants) == 5
