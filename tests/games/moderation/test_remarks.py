"""Reporting a line, a category, a reason or a plea, and what moderators do about it."""

import pytest
from django.db import connection

from accounts.services import create_guest
from games.account_data.guests import adopt_guest
from games.models import Club, Move, Report, TalkLine
from games.moderation import sanctions
from games.nights import arguments
from games.nights import services as nights
from tests.support.cast import browser_of, read
from tests.support.moderation import Dashboard, open_reports, reports
from tests.support.talk import jokes, plays_and_defends, says

FROM_THE_GAME = {"headers": {"HX-Request": "true"}}


def test_a_line_is_reported_without_leaving_the_game(party, host, guest):
    line, browser = says(party, guest, "a" * 140), browser_of(host)
    path = f"/report/line/{line.pk}/"
    assert f'hx-post="{path}"' in browser.get(f"/nights/{party.id}/said/").text

    too_long = browser.post(path, {"reason": "b" * 999}, **FROM_THE_GAME)
    assert ('class="problem"' in too_long.text, open_reports()) == (True, [])
    answers = [browser.post(path, {"reason": "Mean"}, **FROM_THE_GAME).text for _ in range(2)]

    assert all(
        "The moderators have your report" in each and "<html" not in each for each in answers
    )
    assert open_reports() == ["a" * 140]


@pytest.mark.thorough
def test_only_someone_else_who_was_shown_a_line_can_report_it(party, host, guest, outsider, staff):
    line = says(party, guest, "Rude line")
    party.welcome(newcomer := create_guest("Newt"))

    for user in guest, newcomer, outsider, staff:
        assert reports(user, "line", line).status_code == 404
        answer = browser_of(user).post(f"/report/line/{line.pk}/", **FROM_THE_GAME)
        assert (answer.status_code, "Rude" in answer.text) == (404, False)

    assert "Rude" not in browser_of(newcomer).get(f"/nights/{party.id}/said/").text
    assert open_reports() == []


@pytest.mark.thorough
def test_only_those_who_can_read_a_game_can_report_its_arguments(party, host, guest, outsider):
    reason, plea = plays_and_defends(party.start(), host, guest)
    assert reports(outsider, "argument", reason).status_code == 404
    reports(host, "argument", reason)
    party.abandon()
    party.welcome(newcomer := create_guest("Newt"))

    assert reports(newcomer, "argument", plea).status_code == 404
    assert "Rude" not in browser_of(newcomer).get(f"/nights/{party.id}/said/").text
    browser, listed = browser_of(guest), f"/matches/{party.match.id}/said/"
    assert listed in browser.get(f"/matches/{party.match.id}/").text
    assert f"/report/argument/{plea.pk}/" in browser.get(listed).text
    reports(guest, "argument", plea)
    assert sorted(open_reports()) == ["Rude plea", "Rude reason"]


@pytest.mark.thorough
def test_only_the_host_is_offered_strikes(party, host, guest):
    says(party, guest, "Rude line")

    pages = [browser_of(user).get(f"/nights/{party.id}/said/").text for user in (host, guest)]

    assert ['value="strike_line"' in page for page in pages] == [True, False]


@pytest.mark.thorough
def test_a_guest_on_a_private_site_cannot_report(party, host, guest, settings):
    line, settings.PRIVATE = says(party, host, "Rude line"), True

    listed = browser_of(guest).get(f"/nights/{party.id}/said/").text
    reports(guest, "line", line)

    assert ("Rude line" in listed, "/report/" in listed, open_reports()) == (True, False, [])


def test_a_report_keeps_the_words_once_the_night_is_closed(party, host, guest, moderator):
    reports(host, "line", says(party, guest, "Rude line"), "Mean")

    nights.close_night(party.id)

    queue = Dashboard(moderator).reads()
    assert all(each in queue for each in ("Rude line", "A message, by Gus", "Remove the words"))


@pytest.mark.thorough
def test_a_moderator_removes_the_words_wherever_they_are(party, host, guest, friend, moderator):
    reason, _ = plays_and_defends(party.start(), host, guest, reason="Rude words")
    says(party, guest, "Kind words")
    says(party, friend, "Rude words")
    reports(friend, "line", says(party, guest, "Rude words"))
    reports(host, "argument", reason)
    party.abandon()
    dashboard = Dashboard(moderator)

    dashboard.does("remove_words", Report.objects.earliest("pk"))

    story = read(browser_of(host).get(f"/matches/{party.match.id}/"))
    assert ("Rude words" in story, "Rude plea" in story) == (False, True)
    left = [(each.name, each.text) for each in party.night.talk.remarks]
    assert left == [("Gus", "Kind words"), ("Fay", "Rude words")]
    assert open_reports() == []
    log = dashboard.reads("/admin/admin/logentry/")
    assert ("Message “Rude words”" in log, "Removed the words" in log) == (True, True)


@pytest.mark.thorough
@pytest.mark.parametrize("over", [False, True])
def test_a_ban_takes_their_lines_categories_reasons_and_pleas(
    party, host, guest, friend, moderator, over
):
    plays_and_defends(party.start(), guest, host)
    reports(friend, "line", says(party, guest, "Rude line"))
    if over:
        party.abandon()

    Dashboard(moderator).does("ban", guest, sure="yes")

    listed = browser_of(friend).get(f"/nights/{party.id}/said/").text
    assert ("Rude plea" in listed, "Rude reason" in listed) == (False, True)
    assert ("Rude plea" in str(party.state), "anything goes" in str(party.state)) == (False, False)
    assert (TalkLine.objects.exists(), open_reports()) == (False, [])


@pytest.mark.thorough
def test_a_seat_left_behind_by_logging_in_is_reported_as_the_accounts(party, host, guest, friend):
    reason, _ = plays_and_defends(party.start(), friend, guest)
    adopt_guest(guest, host, party.now)

    assert reports(host, "argument", reason).status_code == 404
    reports(friend, "argument", reason)

    assert Report.objects.get().named_by == host


@pytest.mark.thorough
def test_a_best_line_that_is_a_category_is_reported_and_removed(
    party, host, guest, friend, outsider, moderator
):
    match = party.start().match.id
    jokes(party, guest, "Rude category", friend)
    move = Move.objects.get(action__contains="Rude category")
    party.goes_out(host).close_ballot()
    nights.close_night(party.id)
    paths = [f"/matches/{match}/", f"/nights/{party.id}/", f"{Club.objects.get().link}page/"]

    def shown():
        return ["Rude category" in browser_of(host).get(path).text for path in paths]

    assert shown() == [True] * 3
    assert reports(outsider, "argument", move).status_code == 404
    reports(friend, "argument", move)

    Dashboard(moderator).does("remove_words", Report.objects.get())

    assert shown() == [False] * 3
    assert "(removed)" in read(browser_of(host).get(paths[0]))


@pytest.mark.thorough
@pytest.mark.parametrize("overtaken", [False, True])
def test_a_ban_drafts_its_rewrites_before_its_transaction(
    party, host, guest, staff, monkeypatch, overtaken
):
    _, plea = plays_and_defends(party.start(), host, guest)
    party.abandon()
    outside, depths = len(connection.atomic_blocks), []
    draft, draft_removal = arguments._draft, sanctions.draft_removal

    def noted(unwanted, record):
        if "Rude reason" in unwanted.words:
            depths.append(len(connection.atomic_blocks))
        return draft(unwanted, record)

    def then_struck(author):
        drafts = draft_removal(author)
        if overtaken:
            arguments.unsay(arguments.arguments_in(Move.objects.filter(pk=plea.pk)))
        return drafts

    monkeypatch.setattr(arguments, "_draft", noted)
    monkeypatch.setattr(sanctions, "draft_removal", then_struck)

    sanctions.set_banned(staff, type(staff).objects.filter(pk=guest.pk), banned=True)

    assert [depth > outside for depth in depths] == ([False, True] if overtaken else [False])
    stored = str([party.state, *Move.objects.values_list("action", "events")])
    assert ("Rude reason" in stored, "Rude plea" in stored) == (False, not overtaken)
