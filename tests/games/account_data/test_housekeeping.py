"""What the sweep clears away, and what it must leave."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Usage, User
from games.account_data import housekeeping
from games.account_data.housekeeping import sweep
from games.models import Attendee, Card, Match, Night, Report, ReturnRequest
from games.models.times import millis
from games.nights import matches, opening
from games.nights.loading import load_night
from tests.support.cast import browser_of, logged_in, read
from tests.support.party import Party


def after(**time):
    return timezone.now() + timedelta(**time)


def exists(user):
    return User.objects.filter(pk=user.pk).exists()


def forsake_all_nights():
    Attendee.objects.update(seen_at=after(days=-2))


def test_a_night_closes_after_a_day_without_visitors(party, host, guest):
    idle = Party(host)
    guest.attendances.update(seen_at=after(hours=1))

    sweep(after(days=1))

    assert idle.closed
    assert not party.closed


@pytest.mark.thorough
def test_a_closed_night_keeps_its_matches_and_its_recap(party, host, guest):
    party.play(host, guest).start()

    sweep(after(days=40))

    assert [match.status for match in Match.objects.order_by("pk")] == ["finished", "abandoned"]
    assert "Fay" in read(browser_of(guest).get(f"/nights/{party.id}/"))


def test_a_night_that_cannot_be_closed_is_logged_and_the_rest_are_closed(party, host, caplog):
    party.start()
    Match.objects.update(state="not a state")
    sound = Party(host)

    sweep(after(days=2))

    assert sound.closed
    assert not party.closed
    assert caplog.messages == [f"Could not clear away night {party.id}"]


def test_whoever_comes_back_during_the_sweep_is_spared(party, host, monkeypatch):
    second, now = Party(host), after(days=2)
    returning = Attendee.objects.filter(night=second.id)
    monkeypatch.setattr(housekeeping.time, "sleep", lambda _: returning.update(seen_at=now))

    sweep(now)

    assert party.closed
    assert not second.closed


def test_a_guest_who_signs_up_during_the_sweep_is_spared(guest, friend, monkeypatch):
    fay = User.objects.filter(pk=friend.pk)
    monkeypatch.setattr(housekeeping.time, "sleep", lambda _: fay.update(is_guest=False))

    sweep(after(days=31))

    assert not exists(guest)
    assert exists(friend)


def test_expired_log_ins_are_deleted_however_many(outsider):
    Session.objects.bulk_create(Session(f"old{n}", "", after(days=1)) for n in range(250))
    browser = browser_of(outsider)

    sweep(after(days=2))

    assert Session.objects.count() == 1
    assert logged_in(browser) == outsider


def test_counts_of_tries_are_deleted_once_they_no_longer_count(db):
    browser_of().get("/night/AAAAA/")
    browser_of().post("/accounts/login/", {"username": "Olga", "password": "oops"})

    def left(**time):
        sweep(after(**time))
        return Usage.objects.count(), AccessAttempt.objects.count()

    assert [left(seconds=0), left(minutes=2), left(minutes=6)] == [(1, 1), (0, 1), (0, 0)]


def test_a_request_is_deleted_once_it_is_too_late_to_answer(party, guest):
    ReturnRequest.objects.create(night_id=party.id, guest=guest, number=12)

    sweep(after(minutes=9))
    assert ReturnRequest.objects.exists()
    sweep(after(minutes=11))
    assert not ReturnRequest.objects.exists()


def test_a_guest_who_never_played_goes_after_thirty_days_and_an_account_never(guest, outsider):
    sweep(after(days=29))
    assert exists(guest)

    sweep(after(days=31))
    assert not exists(guest)
    assert exists(outsider)


def test_a_watcher_goes_and_the_recap_still_opens(host, guest, friend, outsider):
    party = Party(host, guest, outsider).play(host, guest)
    party.welcome(friend)

    sweep(after(days=31))

    assert not exists(friend)
    assert exists(guest)
    recap = read(browser_of(host).get(f"/nights/{party.id}/"))
    assert "Gus" in recap
    assert "Fay" not in recap


def test_a_guest_who_only_opened_a_lobby_goes_and_its_recap_still_opens(decks, guest, staff):
    night = opening.host_one_screen(guest)

    sweep(after(days=31))

    assert not exists(guest)
    assert browser_of(staff).get(f"/nights/{night.pk}/").status_code == 200


def test_the_leader_of_a_game_on_one_screen_is_kept(decks, guest):
    night = opening.host_one_screen(guest)
    Night.objects.update(screen_names=["Ann", "Bo", "Cy"])
    matches.start_match(load_night(night.pk), millis(timezone.now()))

    sweep(after(days=31))

    assert not guest.seats.exists()
    assert exists(guest)


def test_a_guest_of_a_night_that_is_still_open_is_kept(party, host, guest):
    host.attendances.update(seen_at=after(days=31))

    sweep(after(days=31))

    assert exists(guest)


TIES = {
    "seen lately": lambda guest: guest.attendances.update(seen_at=after(days=2)),
    "logged in lately": lambda guest: User.objects.update(last_login=after(days=2)),
    "wrote a card": lambda guest: Card.objects.create(text="Moon", author=guest),
    "made a report": lambda guest: Report.objects.create(about="name", reporter=guest),
    "was reported": lambda guest: Report.objects.create(about="name", player=guest),
}


@pytest.mark.sweep
@pytest.mark.parametrize("tie", TIES)
def test_a_guest_with_a_tie_to_the_site_is_kept(party, guest, tie):
    TIES[tie](guest)

    sweep(after(days=31))

    assert party.closed
    assert exists(guest)


def test_a_visitor_finds_an_idle_night_closed_and_closes_no_other(party, host, guest):
    other = Party(host)
    forsake_all_nights()

    assert party.code not in read(browser_of(guest).get("/"))
    assert not party.closed
    assert browser_of(guest).get(party.url).status_code == 404
    assert party.closed
    assert not other.closed


def test_idle_nights_do_not_count_against_a_host(host):
    for _ in range(opening.OPEN_NIGHTS_A_HOST):
        Party(host)
    forsake_all_nights()

    assert not Party(host).closed


def test_one_device_does_not_return_to_an_idle_night(decks, guest):
    idle = opening.host_one_screen(guest)
    forsake_all_nights()

    assert opening.host_one_screen(guest) != idle
