"""The one-time link that creates the first administrator, and users in the admin."""

import pytest

from accounts.models import User
from accounts.services import setup_path
from tests.cast import PASSWORD, browser_of, logged_in, read

pytestmark = pytest.mark.django_db
ANN = {"username": "Ann", "password": PASSWORD}


def test_the_link_creates_the_first_administrator_and_then_is_used_up(client):
    link = setup_path()

    assert "You're this site's administrator." in read(client.post(link, ANN, follow=True))

    assert client.get("/admin/").status_code == 200
    assert setup_path() is None
    assert browser_of().post(link, ANN | {"username": "Bo"}).status_code == 404
    assert User.objects.count() == 1


def test_a_mistyped_link_creates_nobody(client):
    assert client.post(f"/setup/{'0' * 32}/", ANN).status_code == 404
    assert not User.objects.exists()


def test_someone_who_signed_up_first_is_promoted_by_the_button_and_not_by_looking(outsider):
    browser = browser_of(outsider)

    assert "Make Olga the administrator" in read(browser.get(setup_path()))
    assert not logged_in(browser).is_staff

    browser.post(setup_path(), {"promote": ""})
    assert logged_in(browser).is_superuser


def test_a_guest_must_choose_a_password_to_become_the_administrator(guest):
    browser = browser_of(guest)

    browser.post(setup_path(), {"promote": ""})
    assert not logged_in(browser).is_staff

    browser.post(setup_path(), ANN)
    assert User.objects.get(is_superuser=True, is_guest=False) == guest


def test_the_admin_refuses_a_username_that_is_taken_in_another_case(staff, outsider):
    page = f"/admin/accounts/user/{outsider.pk}/change/"

    response = browser_of(staff).post(page, {"name": "Olga", "username": "STEF"})

    assert "That username is taken" in read(response)


def test_a_user_whom_the_admin_turns_off_is_logged_out_and_has_no_page(staff, outsider):
    browser = browser_of(outsider)
    page = f"/admin/accounts/user/{outsider.pk}/change/"

    browser_of(staff).post(page, {"name": "Olga", "username": "Olga"})

    assert logged_in(browser) is None
    assert browser.get(f"/players/{outsider.pk}/").status_code == 404
