"""Replacing a forgotten password."""

import re
from threading import Event

import pytest
from django.contrib.auth.models import Permission
from django.core.mail.backends import locmem
from django.test import Client

from accounts.services import set_email
from tests.support.cast import PASSWORD, browser_of, read, wait_for_mail

NEW_PASSWORD = "giant crab boredom"
LINK = r"https://party\.test(/accounts/reset/[\w-]+/[\w-]+/)"


@pytest.fixture(autouse=True)
def public_url(settings):
    settings.PUBLIC_URL = "https://party.test"


@pytest.fixture
def emailing(settings, outsider):
    settings.SENDS_EMAIL = True
    set_email(outsider, "olga@mail.test")


def ask(email="Olga@mail.test"):
    page = browser_of().post("/accounts/reset/", {"email": email}, follow=True)
    wait_for_mail()
    return read(page)


def choose_password(path, password=NEW_PASSWORD):
    browser = browser_of()
    form = browser.get(path, follow=True).request["PATH_INFO"]
    fields = {"new_password1": password, "new_password2": password}
    return read(browser.post(form, fields, follow=True))


def test_an_emailed_link_works_once(emailing, outsider, mailoutbox):
    assert 'href="/accounts/reset/"' in browser_of().get("/accounts/login/").text
    ask()
    [mail] = mailoutbox
    path = re.search(LINK, mail.body)[1]

    assert "too short" in choose_password(path, "crab")
    assert "Your password is changed." in choose_password(path)
    assert "That link doesn’t work" in choose_password(path, PASSWORD)

    outsider.refresh_from_db()
    assert outsider.check_password(NEW_PASSWORD)


def test_an_unknown_address_gets_the_same_answer_and_no_email(emailing, mailoutbox):
    assert ask("nobody@mail.test") == ask()
    assert [mail.to for mail in mailoutbox] == [["olga@mail.test"]]


@pytest.mark.parametrize(("name", "sent"), [("olga", 3), ("nobody", 0)])
def test_a_recipient_gets_three_links_an_hour_whoever_asks(emailing, mailoutbox, name, sent):
    for number, spelling in enumerate([name, name.upper(), name.title(), name]):
        asker = Client(REMOTE_ADDR=f"203.0.113.{number}")
        page = asker.post("/accounts/reset/", {"email": f"{spelling}@mail.test"})
    wait_for_mail()

    assert len(mailoutbox) == sent
    assert page.status_code == 429
    assert int(page["Retry-After"]) > 3000
    assert f'value="{name}@mail.test"' in page.text


@pytest.mark.thorough
def test_one_address_can_ask_for_twenty_links_an_hour(emailing, mailoutbox):
    assert all("on its way" in ask(f"pupil{number}@mail.test") for number in range(20))

    assert "Too many links have been asked for from your network." in ask()
    assert not mailoutbox


def test_a_new_password_ends_the_wait_after_wrong_ones(emailing, mailoutbox):
    def log_in(password):
        return browser_of().post("/accounts/login/", {"username": "Olga", "password": password})

    assert [log_in("oops").status_code for _ in range(5)][-1] == 429
    ask()
    choose_password(re.search(LINK, mailoutbox[0].body)[1])

    assert log_in(NEW_PASSWORD).status_code == 302


def test_the_page_does_not_wait_for_the_mail_server(emailing, monkeypatch):
    answered, sent = Event(), []

    def send_once_answered(_, messages):
        sent.append((answered.wait(10), messages[0].to))

    monkeypatch.setattr(locmem.EmailBackend, "send_messages", send_once_answered)

    browser_of().post("/accounts/reset/", {"email": "olga@mail.test"})
    answered.set()
    wait_for_mail()

    assert sent == [(True, ["olga@mail.test"])]


def test_a_mail_server_that_is_down_is_logged(emailing, monkeypatch, caplog):
    def refuse(*_):
        raise ConnectionRefusedError

    monkeypatch.setattr(locmem.EmailBackend, "send_messages", refuse)

    assert "If none comes, ask this site's staff" in ask()
    assert "Failed to send password reset email" in caplog.text


def test_a_site_without_email_points_to_its_staff(outsider, mailoutbox):
    set_email(outsider, "olga@mail.test")

    assert "staff can issue a one-time reset link" in read(browser_of().get("/accounts/login/"))
    assert "This site sends no email" in ask()
    assert mailoutbox == []


def issue(issuer, *users):
    fields = {"action": "issue_reset_link", "_selected_action": [user.pk for user in users]}
    return browser_of(issuer).post("/admin/accounts/user/", fields, follow=True)


def test_an_administrator_issues_a_link(staff, outsider):
    path = re.search(LINK, issue(staff, outsider).text)[1]

    assert "Your password is changed." in choose_password(path)


def test_a_link_is_for_one_account_and_never_for_a_guest(staff, outsider, guest):
    assert "A guest has no password." in read(issue(staff, guest))
    assert "Tick one person at a time." in read(issue(staff, outsider, guest))


def test_a_moderator_cannot_issue_a_link(staff, outsider):
    outsider.is_staff = True
    outsider.save()
    outsider.user_permissions.set(Permission.objects.filter(codename__endswith="_user"))

    page = issue(outsider, staff)

    assert page.status_code == 200
    assert not re.search(LINK, page.text)
