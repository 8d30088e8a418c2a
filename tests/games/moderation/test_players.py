"""Striking nicknames, renaming and banning, and what a moderator may not do."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group

from accounts.models import User
from games.account_data.deletion import delete_account
from games.models import Match, Move, Seat
from tests.support.cast import browser_of, logged_in, read
from tests.support.moderation import Dashboard, open_reports, reports
from tests.support.party import nickname_of


def test_a_struck_nickname_is_replaced_in_every_ballot(party, dashboard, host, guest, friend):
    party.play(guest, host).proposes(host, "Rude Name")
    party.close_ballot()
    party.play(guest, host).proposes(host, "Soggy")
    party.proposes(guest)
    reports(friend, "nickname", friend.nicknames.get())

    assert "Struck 1 nickname." in dashboard.does("strike", friend.nicknames.get())

    assert set(party.candidates) == {nickname_of(friend), "Soggy"}
    assert not Match.objects.filter(ballot__contains="Rude")
    assert not Move.objects.filter(action__contains="Rude")
    assert "Rude" not in read(browser_of().get("/losers/"))
    assert open_reports() == []


def test_a_rename_reaches_nights_and_history_and_is_recorded(party, dashboard, host, guest):
    party.play(guest, host)
    reports(host, "name", guest)
    assert "the most is 24" in dashboard.does("rename", guest, name="x" * 25)

    assert "Renamed 1 user." in dashboard.does("rename", guest, name="Polite Otter")

    assert party.names == ["Hana", "Polite Otter", "Fay"]
    assert Seat.objects.get(user=guest).name == "Polite Otter"
    assert "Mo , on the user Gus Renamed to “Polite Otter”" in dashboard.reads(
        "/admin/admin/logentry/"
    )
    assert open_reports() == []


def test_an_administrators_form_renames_in_the_same_way(party, staff, host):
    fields = {"name": "Hannah", "username": "Hana", "is_active": "on"}

    browser_of(staff).post(f"/admin/accounts/user/{host.pk}/change/", fields)

    assert party.names[0] == "Hannah"


def test_a_ban_ends_a_log_in_until_it_is_lifted(dashboard, guest):
    browser = browser_of(guest)

    assert "Banned 1 user." in dashboard.does("ban", guest, sure="yes")
    assert logged_in(browser) is None
    assert browser_of().get(f"/players/{guest.pk}/").status_code == 404

    dashboard.does("lift_ban", guest)
    assert logged_in(browser) == guest


def test_a_moderator_cannot_rename_or_ban_staff(dashboard, staff, moderator):
    assert "Left 2 users unchanged." in dashboard.does("ban", staff, moderator, sure="yes")
    assert "Left 2 users unchanged." in dashboard.does("rename", staff, moderator, name="Otter")
    assert "Left 1 user unchanged." in Dashboard(staff).does("ban", staff, sure="yes")

    assert [user.name for user in User.objects.filter(is_active=True).order_by("name")] == [
        "Mo",
        "Stef",
    ]


def test_a_moderator_has_no_way_to_passwords_emails_or_rights(dashboard, outsider):
    User.objects.update(email="olga@example.com")
    page = f"/admin/accounts/user/{outsider.pk}/"

    said = dashboard.reads(f"{page}change/")

    assert not any(word in said for word in ("algorithm", "example.com", "Superuser"))
    promotion = {"name": "Olga", "username": "Olga", "is_superuser": "on"}
    assert dashboard.browser.post(f"{page}change/", promotion).status_code == 403
    for path in (f"{page}password/", "/admin/auth/group/"):
        assert dashboard.browser.get(path).status_code == 403
    assert dashboard.browser.get("/admin/accounts/user/?email__startswith=o").status_code == 400


def test_joining_the_group_is_all_that_it_takes_and_leaving_undoes_it(staff, outsider):
    page, group = f"/admin/accounts/user/{outsider.pk}/change/", Group.objects.get()
    fields = {"name": "Olga", "username": "Olga", "is_active": "on"}

    browser_of(staff).post(page, fields | {"groups": [group.pk]})
    assert "Nothing is waiting" in Dashboard(outsider).reads()
    assert "Moderation" in read(browser_of(outsider).get("/"))
    assert User.objects.get(pk=outsider.pk).has_perm("games.void_match")

    browser_of(staff).post(page, fields | {"is_staff": "on"})
    assert browser_of(outsider).get("/admin/").status_code == 302


def test_a_guest_cannot_be_made_a_moderator(staff, guest):
    fields = {"name": "Gus", "username": guest.username, "groups": [Group.objects.get().pk]}

    page = browser_of(staff).post(f"/admin/accounts/user/{guest.pk}/change/", fields)

    assert "must sign up" in read(page)


@pytest.mark.parametrize("view", ["change", "delete"])
def test_not_even_an_administrator_can_alter_the_record(dashboard, staff, guest, view):
    dashboard.does("ban", guest, sure="yes")
    path = f"/admin/admin/logentry/{LogEntry.objects.get().pk}/{view}/"

    assert browser_of(staff).post(path, {"post": "yes"}).status_code == 403


def test_emptying_the_group_stands_its_moderators_down(moderator):
    Group.objects.get().user_set.clear()

    assert not User.objects.get(pk=moderator.pk).is_staff


def test_the_record_outlives_a_moderators_account(dashboard, moderator, staff, guest):
    dashboard.does("ban", guest, sure="yes")

    delete_account(moderator, 0)

    assert "A former moderator , on the user Gus" in Dashboard(staff).reads(
        "/admin/admin/logentry/"
    )
    assert not LogEntry.objects.get().user.is_active
