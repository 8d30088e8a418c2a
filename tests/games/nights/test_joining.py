"""Joining a night by its code or link."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.html import escape

from accounts.models import User
from accounts.services import create_guest
from games.models import Attendee
from tests.support.cast import PASSWORD, browser_of, logged_in, read
from tests.support.party import nickname_of


def test_a_code_works_in_any_case_and_with_spaces(party, client):
    assert client.post("/", {"code": " ".join(party.code.lower())}).url == party.url
    assert "Join Hana’s game night" in read(client.get(party.url.lower()))


@pytest.mark.parametrize("code", ["AEIOU", "no such night at all"])
def test_a_wrong_code_says_what_to_do_and_stays_typed(party, client, code):
    for response in (client.post("/", {"code": code}), client.get(f"/night/{code}/")):
        assert "Check the five letters with your host" in read(response)
        assert f'value="{code}"' in response.text


def test_a_guest_joins_with_only_a_name(party, client):
    page = read(client.post(party.url, {"name": "Sam"}, follow=True))

    assert "You’re in!" in page
    assert logged_in(client).is_guest
    assert party.names[-1] == "Sam"


def test_someone_known_joins_by_typing_the_code_but_not_by_looking(party, outsider):
    browser = browser_of(outsider)

    page = read(browser.get(party.url))
    assert "You’ll play as Olga" in page
    assert "Gus" not in page
    assert "Olga" not in party.names

    browser.post("/", {"code": party.code})
    assert "Olga" in party.names


@pytest.mark.sweep
@pytest.mark.parametrize(("typed", "given"), [("Sam", "Sam 2"), ("sam ", "sam 2")])
def test_a_second_sam_gets_a_seat_of_their_own(party, typed, given):
    first, second = browser_of(), browser_of()

    first.post(party.url, {"name": "Sam"})
    second.post(party.url, {"name": typed})

    seats = {person.user: person.name for person in party.start().match.cast.seats}
    assert (seats[logged_in(first).pk], seats[logged_in(second).pk]) == ("Sam", given)


@pytest.mark.parametrize(("name", "why"), [(" ", "Type the name"), ("x" * 25, "the most is 24")])
def test_a_name_that_will_not_do_makes_no_guest(party, client, name, why):
    assert why in read(client.post(party.url, {"name": name}))
    assert User.objects.count() == 3


def test_a_full_night_says_what_to_do_until_someone_leaves(party, client, guest):
    crowd = [create_guest(f"Friend {number}") for number in range(57)]
    Attendee.objects.bulk_create(Attendee(night_id=party.id, user=u, name=u.name) for u in crowd)

    response = client.post(party.url, {"name": "Sam"})

    assert "This night is full, with 60 people and TVs. Try again when" in read(response)
    assert 'value="Sam"' in response.text
    assert not User.objects.filter(name="Sam").exists()

    party.leaves(guest)
    client.post(party.url, {"name": "Sam"})
    assert "Sam" in party.names


def test_a_reload_shows_a_player_their_own_hand_and_no_other(party, guest):
    match = party.start().match
    page = browser_of(guest).get(party.url)

    hand = page.context["regions"]["hand"]
    shown = {n for n, thing in enumerate(party.things) if f">{escape(thing)}</bdi>" in hand}
    assert shown == set(match.state.hands[match.seat_of(guest.pk)])
    assert "no-store" in page["Cache-Control"]


@pytest.mark.thorough
def test_a_guest_who_signs_up_keeps_everything(party, host, guest, friend):
    party.play(guest, host).writes(guest, "Moon Jam")
    party.play(guest, host).play(host, friend).start()
    nickname, browser = nickname_of(guest), browser_of(guest)

    browser.post("/accounts/signup/", {"username": "gus99", "password": PASSWORD})

    profile = read(browser.get(f"/players/{logged_in(browser).pk}/"))
    for kept in (f"Gus {nickname}", "Games 3 First out 2", "Moon Jam", "Write your card"):
        assert kept in profile
    assert f"Gus {nickname} Here since" in profile
    assert browser.get(party.url).context["regions"]["hand"]


def test_a_guest_who_keeps_coming_is_never_logged_out(party, guest):
    browser = browser_of(guest)
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))

    page = browser.post(party.url)

    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)
    assert page.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 60 * 60
