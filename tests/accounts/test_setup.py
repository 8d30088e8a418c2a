"""The one-time link that creates the first administrator, and users in the admin."""

import pytest
from django.core.management import call_command

from accounts.models import User
from accounts.services import setup_path
from tests.support.cast import PASSWORD, browser_of, logged_in, read
from tests.support.rows import overlap

pytestmark = pytest.mark.django_db
ANN = {"username": "Ann", "password": PASSWORD}
RIGHTS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}


def test_the_link_creates_the_first_administrator_and_then_is_used_up(client):
    link = setup_path()

    assert "You're this site's administrator." in read(client.post(link, ANN, follow=True))

    assert client.get("/admin/").status_code == 200
    assert setup_path() is None
    assert browser_of().post(link, ANN | {"username": "Bo"}).status_code == 404
    assert User.objects.count() == 1


@pytest.mark.parametrize("way", ["link", "createsuperuser"])
def test_the_link_stays_spent_when_no_administrator_is_left(client, way):
    link = setup_path()
    if way == "link":
        client.post(link, ANN)
    else:
        call_command("createsuperuser", username="Ann", name="Ann", interactive=False, verbosity=0)

    User.objects.update(is_superuser=False)

    assert setup_path() is None
    assert browser_of().post(link, ANN | {"username": "Bo"}).status_code == 404


def give_up(right, user):
    """What the administrator reads, and whether they have lost anything."""
    page, browser = f"/admin/accounts/user/{user.pk}/", browser_of(user)
    if right == "password":
        fields = {"usable_password": "false", "unset-password": ""}
        said = browser.post(f"{page}password/", fields)
    else:
        fields = {"name": user.name, "username": user.username} | RIGHTS | {right: ""}
        said = browser.post(f"{page}change/", fields)
    user.refresh_from_db()
    kept = user.is_active and user.is_staff and user.is_superuser and user.has_usable_password()
    return read(said), not kept


@pytest.mark.sweep
@pytest.mark.parametrize("right", [*RIGHTS, "password"])
@pytest.mark.parametrize(
    "lack", [{"is_active": False}, {"is_staff": False}, {"is_superuser": False}, {"password": "!"}]
)
def test_the_last_administrator_who_can_log_in_stays_one(staff, outsider, right, lack):
    User.objects.filter(pk=outsider.pk).update(**dict.fromkeys(RIGHTS, True) | lack)

    said, lost = give_up(right, staff)

    assert "only administrator. Make someone else one first." in said
    assert not lost


@pytest.mark.parametrize("right", ["is_staff", "is_superuser", "password"])
def test_one_of_two_administrators_can_stand_down(staff, right):
    User.objects.create_superuser("Sam", name="Sam", password=PASSWORD)

    assert give_up(right, staff) == ("", True)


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
    assert browser_of().get(f"/players/{outsider.pk}/").status_code == 404


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("right", ["is_superuser", "password"])
def test_two_administrators_cannot_stand_down_at_once(staff, right):
    other = User.objects.create_superuser("Sam", name="Sam", password=PASSWORD)

    later = overlap(lambda: give_up(right, staff), lambda: give_up(right, other))

    assert "only administrator" in later.result()[0]
