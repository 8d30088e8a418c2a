"""The wait after five wrong passwords."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt, AccessLog
from django.db.models import F
from django.test import Client

from accounts.models import User
from tests.support.cast import PASSWORD, account, browser_of, logged_in, read

SCHOOL = "203.0.113.9"
WAIT = "That's too many wrong passwords. Try again in 5 minutes."
NEW = {"new_password1": "giant crab boredom", "new_password2": "giant crab boredom"}
ASKING = {
    "log-in": ("/accounts/login/", "password", {"username": "Stef"}),
    "admin": ("/admin/login/", "password", {"username": "Stef"}),
    "email": ("/accounts/settings/", "password", {"change": "email", "email": "s@mail.test"}),
    "new password": ("/accounts/settings/", "old_password", {"change": "password", **NEW}),
    "deleting": ("/accounts/delete/", "password", {}),
}


def log_in(username, password=PASSWORD, address=SCHOOL, **headers):
    fields = {"username": username, "password": password}
    return Client(REMOTE_ADDR=address, **headers).post("/accounts/login/", fields)


def mistype(username, times=5, **options):
    return [log_in(username, "oops", **options).status_code for _ in range(times)]


def minutes_pass(minutes):
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))


@pytest.mark.thorough
def test_thirty_people_share_an_address_and_only_the_one_who_mistypes_waits(db):
    clumsy, *others = [account(f"Pupil {number}") for number in range(30)]

    assert mistype(clumsy.username) == [200, 200, 200, 200, 429]

    assert [logged_in(log_in(each.username).client) for each in others] == others
    assert not logged_in(log_in(clumsy.username).client)
    assert logged_in(log_in(clumsy.username, address="198.51.100.1").client) == clumsy


@pytest.mark.sweep
@pytest.mark.parametrize("place", ASKING)
def test_every_form_that_takes_a_password_counts_and_says_so(staff, place):
    User.objects.create_superuser("Sue", name="Sue", password=PASSWORD)
    path, field, others = ASKING[place]
    browser = browser_of(None if "username" in others else staff)

    wrong = [browser.post(path, {field: "oops", **others}).status_code for _ in range(5)]
    right = browser.post(path, {field: PASSWORD, **others})

    assert wrong == [200, 200, 200, 200, 429]
    assert right.status_code == 429
    assert WAIT in read(right)
    assert 240 < int(right["Retry-After"]) <= 300
    for kept in {"username", "email"} & set(others):
        assert f'value="{others[kept]}"' in right.text
    assert log_in("Stef", address="127.0.0.1").status_code == 429
    stored = AccessAttempt.objects.get().post_data
    assert not [secret for secret in ("oops", "crab", "mail.test") if secret in stored]


def test_passwords_sent_together_are_not_checked_together(outsider, staff, monkeypatch):
    """These arrive while the first is being hashed, as they would at another process."""
    meanwhile, check = [], User.check_password

    def slow_check(user, password):
        monkeypatch.setattr(User, "check_password", check)
        meanwhile.extend([log_in("OLGA"), log_in("Stef"), log_in("Olga", address="198.51.100.1")])
        return check(user, password)

    monkeypatch.setattr(User, "check_password", slow_check)
    log_in("Olga", "oops")

    assert [page.status_code for page in meanwhile] == [429, 302, 302]
    assert "still being checked. Try again in 1 second." in read(meanwhile[0])
    assert logged_in(log_in("Olga").client) == outsider


def test_trying_during_the_wait_does_not_lengthen_it(outsider):
    mistype("Olga")
    minutes_pass(3)
    assert "Try again in 2 minutes." in read(log_in("Olga", "oops"))

    minutes_pass(2)
    assert logged_in(log_in("Olga").client) == outsider


def test_another_spelling_or_browser_or_address_in_the_same_64_is_the_same_try(outsider):
    for number, spelling in enumerate(["Olga", "OLGA", "Ｏｌｇａ", "ol\u200dga", " olga "]):
        log_in(spelling, "oops", f"2001:db8::{number}", HTTP_USER_AGENT=f"Browser {number}")

    assert log_in("Olga", address="2001:db8::99").status_code == 429


def test_behind_a_proxy_each_visitor_has_their_own_tries(settings, outsider):
    settings.BEHIND_PROXY = True
    mistype("Olga", HTTP_X_FORWARDED_FOR="198.51.100.1")

    assert log_in("Olga", HTTP_X_FORWARDED_FOR="198.51.100.1").status_code == 429
    assert log_in("Olga", HTTP_X_FORWARDED_FOR="198.51.100.2").status_code == 302


def test_a_username_that_nobody_has_waits_just_the_same(db):
    assert mistype("Nobody") == [200, 200, 200, 200, 429]


def test_logging_in_starts_the_count_again_and_leaves_no_record(outsider):
    mistype("Olga", 4)
    log_in("olga")

    assert mistype("Olga", 4) == [200] * 4
    assert not AccessLog.objects.exists()
