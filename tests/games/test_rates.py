"""Wrong night codes and new players, counted by address."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import Usage, User
from accounts.newcomers import NEWCOMERS
from games.models import Night, ReturnRequest
from games.nights import code_throttle, hosts, tvs
from games.nights import services as nights
from tests.support.cast import PASSWORD, browser_of, logged_in, read
from tests.support.party import Party

WRONG = "AAAAA"
WAYS_TO_TRY = {
    "form": lambda browser, code: browser.post("/", {"code": code}),
    "page": lambda browser, code: browser.get(f"/night/{code}/"),
    "join": lambda browser, code: browser.post(f"/night/{code}/", {"name": "Newt"}),
    "tv": lambda browser, code: browser.get(f"/night/{code}/tv/"),
    "knock": lambda browser, code: browser.get(f"/night/{code}/played-before/"),
}
WAYS_IN = {
    "join": ("/night/{code}/", {"name": "Newt"}),
    "sign up": ("/accounts/signup/", {"username": "Newt", "password": PASSWORD}),
    "try": ("/try/", {"game": "thing-a-ma-bots"}),
    "one device": ("/one-device/", {}),
}


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)


def use_up(rate, but=0):
    for _ in range(rate.most - but):
        rate.spend("127.0.0.1", timezone.now())


def socket_may_try(code, user=None, **cookies):
    scope = {"client": ["127.0.0.1", 5000], "headers": [], "cookies": cookies}
    return code_throttle.socket_may_try(code, scope | {"user": user or AnonymousUser()})


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("way", WAYS_TO_TRY)
def test_after_thirty_wrong_codes_a_right_one_looks_like_a_wrong_one(party, way):
    tries, browser = WAYS_TO_TRY[way], browser_of()
    assert 429 not in [tries(browser, WRONG).status_code for _ in range(30)]

    wrong, right = tries(browser, WRONG), tries(browser, party.code)

    assert (wrong.status_code, wrong["Retry-After"]) == (429, "60")
    assert (right.status_code, right["Retry-After"]) == (429, "60")
    assert "Too many wrong codes have come from your network. Try again in 1 minute." in read(right)
    assert read(right).replace(party.code, WRONG) == read(wrong)
    assert (len(right.text), set(right.cookies)) == (len(wrong.text), set(wrong.cookies))
    assert "Newt" not in party.names


def test_what_was_typed_is_kept_and_works_after_the_wait(party):
    use_up(code_throttle.WRONG_CODES)
    browser = browser_of()

    assert f'value="{party.code}"' in WAYS_TO_TRY["form"](browser, party.code).text
    assert 'value="Newt"' in WAYS_TO_TRY["join"](browser, party.code).text

    Usage.objects.update(ends_at=F("ends_at") - timedelta(minutes=1))
    WAYS_TO_TRY["join"](browser, party.code)
    assert "Newt" in party.names


def test_another_address_is_not_held_up(party):
    use_up(code_throttle.WRONG_CODES)

    assert Client(REMOTE_ADDR="203.0.113.9").get(party.url).status_code == 200


def test_right_codes_empty_forms_and_your_own_closed_night_are_not_counted(party, guest):
    browser_of().get(party.url)
    browser_of().post("/", {"code": " "})
    nights.close_night(party.id)

    assert "See its recap" in read(browser_of(guest).get(party.url))
    assert not Usage.objects.exists()


@pytest.mark.thorough
def test_whoever_is_at_a_night_is_never_locked_out_of_it(party, host, guest, friend):
    tv, claimant, another = browser_of(), browser_of(), Party(host)
    tv.get(party.url + "tv/")
    party.play(host, guest).leaves(friend)
    claimant.post(party.url + "played-before/", {"guest": friend.pk, "name": "Fay"})
    assert ReturnRequest.objects.exists()
    use_up(code_throttle.WRONG_CODES)

    for way in WAYS_TO_TRY.values():
        assert way(browser_of(guest), party.code.lower()).status_code in (200, 302)
        assert way(browser_of(guest), another.code).status_code == 429
    assert tv.get(party.url + "tv/").status_code == 200
    assert "Asking" in read(claimant.get(party.url + "played-before/"))
    assert browser_of(friend).post(party.url).status_code == 302


def test_sockets_share_the_count_and_still_admit_a_nights_own(party, guest, outsider):
    assert socket_may_try(party.code)
    assert [socket_may_try(WRONG) for _ in range(31)] == [True] * 30 + [False]

    assert browser_of().get(party.url).status_code == 429
    assert not socket_may_try(party.code)
    assert not socket_may_try(party.code, outsider, tv="made up")
    assert not socket_may_try("\0", guest)
    assert socket_may_try(party.code, guest)
    assert socket_may_try(party.code, tv=tvs.cookie_for({}, Night.objects.get()))


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("way", WAYS_IN)
def test_every_way_in_admits_the_two_hundredth_newcomer_and_no_more(party, way):
    path, fields = WAYS_IN[way]
    path, people = path.format(code=party.code), User.objects.count()
    use_up(NEWCOMERS, but=1)

    last, refused = browser_of().post(path, fields), browser_of().post(path, again(fields))

    assert logged_in(last.client)
    assert (refused.status_code, refused["Retry-After"]) == (429, "3600")
    assert "Too many new players have come from your network. Try again in 60" in read(refused)
    assert User.objects.count() == people + 1
    assert ('value="Nell"' in refused.text) == (again(fields) != fields)


def again(fields):
    return {name: value.replace("Newt", "Nell") for name, value in fields.items()}


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("way", WAYS_IN)
def test_a_guest_is_no_newcomer(host, guest, way):
    path, fields = WAYS_IN[way]
    use_up(NEWCOMERS)

    assert browser_of(guest).post(path.format(code=Party(host).code), fields).status_code == 302


def test_someone_who_is_turned_away_is_not_counted(party):
    hosts.lock(party.night, True)

    assert "locked" in read(browser_of().post(party.url, {"name": "Newt"}))
    assert not Usage.objects.exists()


def two_taps(party):
    """Two requests from one browser, of which the second leaves before the first is answered."""
    first, second = browser_of(), browser_of()
    first.get(party.url)
    second.cookies.update(first.cookies)
    return first, second


@pytest.mark.sweep
@pytest.mark.parametrize("way", ["join", "try", "one device"])
def test_a_double_tap_makes_one_guest(party, way):
    path, fields = WAYS_IN[way]
    taps = two_taps(party)

    *_, shown = [tap.post(path.format(code=party.code), fields) for tap in taps]

    assert logged_in(taps[0]) == logged_in(taps[1]) == User.objects.latest("pk")
    assert "hx-ws:connect" in taps[1].get(shown.url).text
    assert "Newt 2" not in party.names
    assert Usage.objects.get(key=NEWCOMERS._key("127.0.0.1")).used == 1


def test_two_browsers_with_one_name_are_two_guests(party):
    for browser in (browser_of(), browser_of()):
        browser.get(party.url)
        browser.post(party.url, {"name": "Newt"})

    assert party.names[-2:] == ["Newt", "Newt 2"]


def test_an_old_form_sent_again_is_no_way_into_the_guest_that_it_made(party):
    first, second = two_taps(party)
    first.post(party.url, {"name": "Newt"})
    User.objects.update(date_joined=F("date_joined") - timedelta(minutes=2))

    second.post(party.url, {"name": "Newt"})

    assert logged_in(second) not in (None, logged_in(first))
