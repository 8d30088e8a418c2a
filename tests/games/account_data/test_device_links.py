"""A guest can link a second device."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import (
    GuestBrowser,
)
from tests.games.account_data.browsers import device_link, has_socket, is_whole, says
from tests.support.cast import browser_of, logged_in, read


@pytest.mark.sweep
@pytest.mark.parametrize("private", [False, True])
def test_a_link_works_once_and_only_on_a_tap(party, guest, settings, private):
    settings.PRIVATE = private
    phone, tablet = browser_of(guest), browser_of()
    assert "Use a second device" in read(phone.get(party.url))
    link = device_link(phone)

    assert "Be Gus on this device?" in read(tablet.get(link))
    assert "here already" in read(phone.post(link))
    assert logged_in(tablet) is None

    assert tablet.post(link).url == party.url
    assert (logged_in(tablet), has_socket(tablet, party)) == (guest, True)
    assert "That link has run out" in read(browser_of().post(link))
    assert "by a link for a second device" in read(phone.get(party.url, follow=True))


def test_a_link_runs_out_and_a_new_one_replaces_it(guest):
    phone = browser_of(guest)
    first, second = device_link(phone), device_link(phone)
    assert [browser_of().get(each).status_code for each in (first, second)] == [404, 200]

    GuestBrowser.objects.update(created_at=timezone.now() - timedelta(minutes=6))

    assert browser_of().post(second).status_code == 404


def test_a_link_warns_a_browser_that_is_someone_else(guest, friend):
    link, theirs = device_link(browser_of(guest)), browser_of(friend)

    assert "This browser is Fay now. It will forget their games." in read(theirs.get(link))
    theirs.post(link)
    assert logged_in(theirs) == guest
    assert Session.objects.filter(pk=GuestBrowser.objects.get().session_key).exists()


def test_a_link_from_the_old_browser_confirms_a_new_one_wholly(guest, intruder):
    old = browser_of(guest)
    says(old, it_was_me=True)

    intruder.post(device_link(old))

    assert is_whole(intruder)
