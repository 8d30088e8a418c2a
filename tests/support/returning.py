"""A guest who comes back in a new browser."""

from datetime import timedelta

from django.utils import timezone

from games.models import Attendee
from games.models.times import millis
from games.nights import returning_guests
from tests.support.cast import browser_of, read


def phones_go_dark():
    guests = Attendee.objects.filter(user__is_guest=True)
    guests.update(seen_at=timezone.now() - timedelta(hours=1))


def asks_to_be(party, guest, browser=None):
    browser = browser or browser_of()
    browser.post(f"{party.url}played-before/", {"guest": guest.pk, "name": guest.name})
    return browser


def host_answers(party, confirmed, by=None):
    phones_go_dark()
    night = party.night
    asked, user = night.claimants[0].return_request, by.pk if by else night.host
    returning_guests.answer_return_request(night, user, asked, confirmed, millis(timezone.now()))


def looks_again(party, browser):
    return read(browser.post(f"{party.url}played-before/", follow=True))


def comes_back(party, guest, browser=None, by=None):
    browser = asks_to_be(party, guest, browser)
    host_answers(party, True, by)
    looks_again(party, browser)
    return browser
