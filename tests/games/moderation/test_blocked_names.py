"""A name that a moderator has taken away stays away."""

import pytest

from accounts.models import User
from games.account_data.deletion import delete_account
from games.account_data.guests import adopt_guest
from games.rules.respellings import is_respelling
from tests.support.cast import PASSWORD, account, browser_of, change_setting, read
from tests.support.moderation import Dashboard, reports
from tests.support.party import Party

REFUSAL = "A moderator took that name away from you"


def name_of(user):
    return User.objects.get(pk=user.pk).name


@pytest.fixture
def rude(guest):
    change_setting(guest, "name", name="Rude Boy")
    return guest


@pytest.fixture
def renamed(rude, dashboard):
    dashboard.does("rename", rude, name="Otter")
    return rude


@pytest.mark.thorough
def test_a_renamed_player_cannot_type_the_name_back_or_respell_it(party, renamed):
    for name in (
        *("Rude Boy", "rude-boy!", "RÜDEBOY", "R u d e B o y", "Ruuude Boyy", "Rud3 B0y"),
        *("Rud\u0435 B\u043ey", "Rude Boy 2", "The Rude Boy", "xxRudeBoyxx", "Rud€ Boy"),
    ):
        page = change_setting(renamed, "name", name=name)
        assert REFUSAL in read(page), name
        assert f'value="{name}"' in page.text

    assert party.names == ["Hana", "Otter", "Fay"]


def test_a_short_name_blocks_only_itself_and_only_for_that_player(dashboard, guest, friend):
    dashboard.does("rename", guest, name="Gus the Second")

    for name in ("Gus", "Gu$", "Gus99", "Big Gus"):
        assert REFUSAL in read(change_setting(guest, "name", name=name))
    for player, name in ((guest, "Gus the Second"), (guest, "Augusta"), (friend, "Gus")):
        assert "Your name is changed" in read(change_setting(player, "name", name=name))


def test_dropping_its_number_does_not_make_a_new_name(dashboard, guest):
    change_setting(guest, "name", name="Rude69")
    dashboard.does("rename", guest, name="Otter")

    assert REFUSAL in read(change_setting(guest, "name", name="Rude"))


def test_leaving_a_reported_name_before_the_moderator_comes_does_not_save_it(rude, dashboard, host):
    reports(host, "name", rude)
    change_setting(rude, "name", name="Gus")

    assert "Renamed 1 user." in dashboard.does("rename", rude, name="Gus")

    assert REFUSAL in read(change_setting(rude, "name", name="Rude Boy"))


def test_renaming_someone_back_unblocks_the_name(renamed, dashboard):
    dashboard.does("rename", renamed, name="Rude Boy")
    change_setting(renamed, "name", name="Gus")

    change_setting(renamed, "name", name="Rude Boy")
    change_setting(renamed, "name", name="Otter")

    assert renamed.name == "Rude Boy"


def test_a_renamed_guest_cannot_sign_up_under_the_name(renamed):
    browser = browser_of(renamed)

    page = browser.post("/accounts/signup/", {"username": "rudeboy", "password": PASSWORD})
    assert REFUSAL in read(page)

    browser.post("/accounts/signup/", {"username": "gus", "password": PASSWORD})
    assert REFUSAL in read(
        change_setting(User.objects.get(username="gus"), "name", name="Rude Boy")
    )


def test_a_rename_on_the_administrators_form_outlasts_signing_up(staff, guest):
    User.objects.filter(pk=guest.pk).update(chose_name=False)
    fields = {"name": "Otter", "username": guest.username, "is_active": "on"}
    browser_of(staff).post(f"/admin/accounts/user/{guest.pk}/change/", fields)

    browser_of(guest).post("/accounts/signup/", {"username": "Newt", "password": PASSWORD})

    assert name_of(guest) == "Otter"


@pytest.mark.sweep
@pytest.mark.parametrize(("called", "shown"), [("Abe", "Abe"), ("RudeBoy", "Otter")])
def test_the_block_follows_a_guest_into_an_account(renamed, called, shown):
    theirs = account(called)

    browser_of(renamed).post("/accounts/login/", {"username": called, "password": PASSWORD})
    change_setting(theirs, "name", name="Rude Boy")

    assert theirs.name == shown


def test_a_blocked_name_is_in_the_download_and_goes_with_the_account(renamed):
    mine = browser_of(renamed).get("/accounts/download/").json()
    assert mine["blocked_names"] == [{"name": "Rude Boy", "until_unbanned": False}]
    rows = renamed.blocked_names.model.objects

    delete_account(renamed, 0)

    assert not rows.exists()


@pytest.mark.thorough
def test_banning_from_a_report_takes_the_name_off_others_pages(
    party, dashboard, host, guest, friend
):
    change_setting(host, "name", name="Rude Boy")
    party.play(host, guest).writes(host, "Moon Jam")
    story = f"/matches/{party.match.id}/"
    party.start()
    reports(guest, "name", host)

    dashboard.does("ban", host, sure="yes")

    for path in ("/", party.url, story, f"/nights/{party.id}/", f"/players/{guest.pk}/", "/cards/"):
        assert "Rude" not in browser_of(guest).get(path).text, path
    assert f"Player {host.pk}" in read(browser_of(guest).get(story))
    assert party.names == ["Gus", "Fay"]
    assert f"Player {host.pk} Rude Boy" in dashboard.reads("/admin/accounts/user/?q=rude+boy")

    dashboard.does("lift_ban", host)
    assert REFUSAL in read(change_setting(host, "name", name="Rude Boy"))
    assert host.name == f"Player {host.pk}"


def test_a_name_that_nobody_reported_comes_back_when_the_ban_is_lifted(party, dashboard, guest):
    dashboard.does("ban", guest, sure="yes")
    assert guest.attendances.get().name == f"Player {guest.pk}"

    dashboard.does("lift_ban", guest)

    assert guest.attendances.get().name == "Gus"
    assert not guest.blocked_names.exists()


def test_the_administrators_form_bans_in_the_same_way(staff, outsider):
    page = f"/admin/accounts/user/{outsider.pk}/change/"

    browser_of(staff).post(page, {"name": "Olga", "username": "Olga"})
    assert name_of(outsider) == f"Player {outsider.pk}"
    assert "on the user Olga Banned" in Dashboard(staff).reads("/admin/admin/logentry/")

    browser_of(staff).post(page, {"name": name_of(outsider), "username": "Olga", "is_active": "on"})
    assert name_of(outsider) == "Olga"


@pytest.mark.thorough
def test_a_ban_takes_the_name_off_a_seat_that_a_log_in_left_behind(
    dashboard, host, guest, outsider
):
    change_setting(guest, "name", name="Rude Boy")
    guest.refresh_from_db()
    party = Party(host, guest, outsider).play(host, outsider)
    reports(host, "name", guest)
    adopt_guest(guest, outsider, party.now)

    dashboard.does("ban", outsider, sure="yes")

    assert "Rude Boy" not in read(browser_of(host).get(f"/matches/{party.match.id}/"))


@pytest.mark.parametrize(("name", "blocked"), [("RudeBoy", True), ("Prudence", False)])
def test_a_short_name_is_found_where_a_capital_starts_the_next_word(name, blocked):
    assert is_respelling(name, of="Rude") == blocked
