"""Signing up, as a stranger and as a guest."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError

from accounts.models import User
from tests.support.cast import PASSWORD, account, browser_of, logged_in, read

pytestmark = pytest.mark.django_db


def sign_up(browser, username, password=PASSWORD, query=""):
    return browser.post(f"/accounts/signup/{query}", {"username": username, "password": password})


def test_signing_up_logs_you_in_under_your_username(client):
    response = sign_up(client, "  Ann   Lee ")

    ann = logged_in(client)
    assert response.url == "/"
    assert (ann.username, ann.name) == ("Ann Lee", "Ann Lee")
    assert ann.check_password(PASSWORD)
    assert not ann.is_guest
    assert not ann.is_staff


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Sam", "sam "),
        ("Sam", "Ｓａｍ"),
        ("Straße", "STRASSE"),
        ("Zoë", "Zoe\u0308"),
        ("Sam", "S\u00adam\u200d"),
    ],
)
def test_usernames_are_unique_after_nfkc_and_case_folding(client, first, second):
    account(first)

    response = sign_up(client, second)

    assert "That username is taken. Try another, or log in" in read(response)
    assert User.objects.count() == 1


def test_the_database_itself_refuses_a_username_in_another_case():
    account("Sam")

    with pytest.raises(IntegrityError):
        account("SAM")


@pytest.mark.parametrize(
    ("username", "password", "problem"),
    [
        ("", PASSWORD, "required"),
        ("\u200b\u3164", PASSWORD, "required"),
        ("x" * 25, PASSWORD, "That's 25 characters, and the most is 24."),
        ("\ufdfa\ufdfa", PASSWORD, "That's 36 characters, and the most is 24."),
        ("Ann", "xq7", "too short"),
        ("Ann", "password", "too common"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_what_was_typed(client, username, password, problem):
    response = sign_up(client, username, password)

    assert problem in read(response)
    assert f'value="{password}"' in response.text
    assert not User.objects.exists()


def test_a_guest_who_signs_up_is_the_same_person_and_stays_logged_in(guest):
    browser = browser_of(guest)
    assert 'value="Gus"' in browser.get("/accounts/signup/").text

    sign_up(browser, "gus99")

    gus = logged_in(browser)
    assert (gus.pk, gus.name, gus.username, gus.is_guest) == (guest.pk, "Gus", "gus99", False)
    elsewhere = browser_of()
    elsewhere.post("/accounts/login/", {"username": "gus99", "password": PASSWORD})
    assert logged_in(elsewhere) == gus


def test_a_guest_whose_username_is_taken_is_still_a_guest(guest, outsider):
    browser = browser_of(guest)

    assert "That username is taken" in read(sign_up(browser, "olga"))

    gus = logged_in(browser)
    assert (gus.username, gus.is_guest) == (guest.username, True)


def test_someone_with_an_account_is_not_signed_up_again(outsider):
    browser = browser_of(outsider)

    sign_up(browser, "Someone else")

    assert logged_in(browser).username == "Olga"
    assert User.objects.count() == 1


@pytest.mark.parametrize(("asked", "lands"), [("/losers/", "/losers/"), ("//other.test/", "/")])
def test_signing_up_leads_back_only_to_this_site(client, asked, lands):
    assert sign_up(client, "Ann", query=f"?next={asked}").url == lands


def test_createsuperuser_makes_an_administrator_with_a_name():
    call_command("createsuperuser", username="Root", name="Ruth", interactive=False, verbosity=0)

    assert User.objects.get_by_natural_key("ROOT").name == "Ruth"


@pytest.mark.parametrize(("chose_name", "offered"), [(True, "Gus"), (False, "")])
def test_a_guest_is_offered_only_a_name_that_they_chose(guest, chose_name, offered):
    User.objects.filter(pk=guest.pk).update(chose_name=chose_name)

    page = browser_of(guest).get("/accounts/signup/")

    assert page.context["form"]["username"].value() == offered
