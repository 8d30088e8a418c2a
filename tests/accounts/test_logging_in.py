"""Logging in and out, and changing a password."""

import pytest

from tests.support.cast import PASSWORD, browser_of, logged_in, read

NEW_PASSWORD = "giant crab boredom"


def log_in(browser, username, password=PASSWORD):
    return browser.post("/accounts/login/", {"username": username, "password": password})


def change_password(browser, old):
    fields = {"old_password": old, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    return browser.post("/accounts/settings/", fields | {"change": "password"}, follow=True)


@pytest.mark.parametrize("typed", ["Olga", "OLGA ", "ｏｌｇａ"])
def test_a_username_logs_in_however_it_is_typed(client, outsider, typed):
    log_in(client, typed)

    assert logged_in(client) == outsider


@pytest.mark.parametrize(("username", "password"), [("Olga", "wrong"), ("Nobody", PASSWORD)])
def test_a_wrong_username_or_password_gets_one_answer(client, outsider, username, password):
    assert "don't match. Check both and try again." in read(log_in(client, username, password))
    assert logged_in(client) is None


def test_a_guest_has_a_year_long_cookie_and_no_password(guest):
    browser = browser_of(guest)

    assert browser.session.get_expiry_age() == 365 * 24 * 60 * 60
    assert not guest.has_usable_password()
    assert "password" not in read(browser.get("/accounts/settings/"))


def test_logging_out_takes_a_button_and_not_a_link(outsider):
    browser = browser_of(outsider)

    browser.get("/accounts/logout/")
    assert logged_in(browser) == outsider

    browser.post("/accounts/logout/")
    assert logged_in(browser) is None


def test_changing_a_password_logs_out_only_the_other_browsers(outsider):
    laptop, phone = browser_of(outsider), browser_of(outsider)

    assert "Your password is changed." in read(change_password(laptop, PASSWORD))

    assert logged_in(laptop).check_password(NEW_PASSWORD)
    assert logged_in(phone) is None


def test_changing_a_password_takes_the_old_one(outsider):
    browser = browser_of(outsider)

    assert "That isn't your password." in read(change_password(browser, "a guess"))
    assert logged_in(browser).check_password(PASSWORD)
