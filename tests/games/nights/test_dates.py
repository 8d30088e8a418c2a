"""A night's dates are those of the place where its host opened it."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from games.models import Card, Match, Nickname, Night
from tests.support.cast import browser_of, read
from tests.support.party import Party

WEDNESDAY_EVENING_IN_CHICAGO = datetime(2026, 3, 5, 2, 30, tzinfo=UTC)


def browser_in(zone, user):
    browser = browser_of(user)
    browser.cookies["time-zone"] = zone
    return browser


@pytest.mark.parametrize(
    ("cookie", "zone"),
    [("America/Chicago",) * 2, ("Asia/Calcutta",) * 2, ("../../etc/passwd", "UTC"), ("", "UTC")],
)
def test_a_night_remembers_where_it_was_opened(host, cookie, zone):
    browser_in(cookie, host).post("/host/")

    assert Night.objects.get().time_zone == zone


@pytest.mark.thorough
def test_every_page_gives_the_hosts_date_wherever_it_is_read(host, guest, friend):
    with timezone.override("America/Chicago"):
        party = Party(host, guest, friend)
    party.play(guest, host).writes(guest, "Moon Jam")
    party.play(guest, host)
    then = WEDNESDAY_EVENING_IN_CHICAGO
    Night.objects.update(created_at=then, closed_at=then)
    Match.objects.update(started_at=then)
    Card.objects.signed().update(written_at=then)
    Nickname.objects.update(given_at=then)
    paths = [
        *(f"/nights/{party.id}/", f"/matches/{party.match.id}/", "/leaderboards/?among=tonight"),
        *(f"/players/{guest.pk}/", f"/players/{friend.pk}/", "/cards/"),
    ]

    pages = [read(browser_in("Europe/Berlin", guest).get(path)) for path in paths]

    assert all("4 Mar" in page or "March 4" in page for page in pages)
    assert not any(wrong in page for page in pages for wrong in ("5 Mar", "March 5", "Thursday"))
