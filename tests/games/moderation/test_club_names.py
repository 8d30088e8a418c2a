"""Reporting a club's name, and what staff can do about a club."""

import pytest
from django.contrib.admin.models import LogEntry

from games.clubs import services as clubs
from games.errors import Refused
from games.models import BlockedClubName, Club, Report, times
from tests.support.cast import browser_of, read
from tests.support.moderation import Dashboard, open_reports, reports

LIST = "/admin/games/club/"


@pytest.fixture
def club(host):
    return clubs.make_club(host, "Rude Word")


def reports_club(user, club):
    return browser_of(user).post(f"/report/club/{club.token}/", {"reason": "Ugh"}, follow=True)


def name_of(club):
    return str(Club.objects.get(pk=club.pk))


def test_whoever_has_the_link_can_report_the_name_and_nobody_can_by_counting(club, guest):
    by_id = reports(guest, "club", club)
    assert by_id.status_code == 404
    assert "Rude Word" not in by_id.text
    assert browser_of().get(f"/report/club/{club.token}/").url.startswith("/accounts/login/")

    assert "The moderators have your report" in read(reports_club(guest, club))
    reports_club(guest, club)

    assert open_reports() == ["Rude Word"]


def test_a_moderator_reads_the_report_and_resets_the_name(club, guest, dashboard):
    reports_club(guest, club)
    assert "Rude Word A club’s name, by Hana Gus : “ Ugh ”" in dashboard.reads()

    dashboard.does("reset_name", club)

    assert (name_of(club), open_reports()) == ("Hana’s game night", [])
    assert "on the club Rude Word Reset the name" in dashboard.reads("/admin/admin/logentry/")
    assert "Left 1 club unchanged" in dashboard.does("reset_name", club)


def test_a_name_that_was_taken_cannot_be_typed_back(club, host, guest, outsider, dashboard):
    reports_club(guest, club)
    clubs.rename_club(club, "Worse Still", host)

    dashboard.does("rename", club, name="Tuesdays")

    assert name_of(club) == "Tuesdays"
    for name in ("Rude Word", "rud3-w0rd 2", "Worse Still"):
        with pytest.raises(Refused, match="A moderator took"):
            clubs.rename_club(club, name, outsider)
    clubs.delete_club(club)
    with pytest.raises(Refused, match="A moderator took"):
        clubs.make_club(host, "Rude Word")
    assert clubs.make_club(outsider, "Rude Word")


def test_renaming_it_back_undoes_a_rename(club, host, dashboard):
    dashboard.does("reset_name", club)

    dashboard.does("rename", club, name="Rude Word")

    club.refresh_from_db()
    assert (club.name, club.named_by) == ("Rude Word", host)
    assert not club.blocked_names.filter(name="Rude Word").exists()


@pytest.mark.parametrize("name", ["", " ", "x" * 41])
def test_a_moderator_cannot_give_a_name_that_no_club_could_have(club, dashboard, name):
    dashboard.does("rename", club, name=name)

    assert name_of(club) == "Rude Word"


def test_the_list_counts_and_searches_and_only_administrators_see_links(
    club, party, guest, outsider, dashboard, staff
):
    clubs.admit_members(club.pk, [guest.pk], times.now())
    clubs.make_club(outsider, "Tuesdays")

    found = dashboard.reads(f"{LIST}?q=rude")

    assert "Rude Word Hana 2 1" in found
    assert "Tuesdays" not in found
    for path in (LIST, f"{LIST}{club.pk}/change/"):
        dashboard.reads(path)
        assert club.token not in dashboard.browser.get(path).text
    assert "Rude Word" not in dashboard.reads(f"{LIST}?q={club.token}")
    assert dashboard.browser.get(f"{LIST}?token__startswith=b").status_code == 400
    assert club.link in Dashboard(staff).reads(LIST)


def test_only_an_administrator_deletes_a_club_and_the_log_stops_quoting_it(
    club, guest, dashboard, staff
):
    reports_club(guest, club)
    dashboard.does("dismiss", Report.objects.get())
    dashboard.does("rename", club, name="Tuesdays")
    dashboard.does("rename", club, name="Fridays")

    dashboard.does("disband", club, sure="yes")
    assert "can’t be undone" in Dashboard(staff).does("disband", club)
    assert Club.objects.exists()
    assert "Deleted 1 club" in Dashboard(staff).does("disband", club, sure="yes")

    assert not Club.objects.exists()
    assert list(LogEntry.objects.values_list("object_repr", flat=True)) == ["(deleted)"] * 4
    assert not BlockedClubName.objects.filter(named_by=None).exists()
