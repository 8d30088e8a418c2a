"""Lines, arguments, laughs and watchers' votes are part of a player's data."""

from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts.models import User
from accounts.services import create_guest
from games.account_data.deletion import delete_account
from games.account_data.downloads import everything_of
from games.account_data.guests import adopt_guest
from games.account_data.housekeeping import sweep
from games.models import Laugh, Move, Night, Report, TalkLine
from games.nights import matches, silencing, talk, tryouts
from games.nights import services as nights
from games.rules.changes import AudienceVote
from tests.support.moderation import Dashboard, reports
from tests.support.talk import declares, laughs_at, plays_and_defends, says


def votes(party, watcher):
    wait, voter = party.match.game.poll(party.state).wait, party.night.person(watcher.pk).attendee
    matches.change_game(party.night, AudienceVote(wait, voter, True, 5), party.now)


def watcher_at(party):
    party.welcome(watcher := create_guest("Wes"))
    return watcher


def test_a_download_has_what_they_said_and_laughed_at_and_nobody_elses(party, host, guest):
    wes = watcher_at(party.start())
    plays_and_defends(party, host, guest)
    says(party, wes, "Hello")
    says(party, host, "Goodbye")
    laughs_at(party, "category-1-0", wes)
    votes(party, wes)

    theirs, hosts = everything_of(wes), everything_of(host)

    assert [each["text"] for each in theirs["messages"]] == ["Hello"]
    assert theirs["laughs"] == [{"match_id": party.match.id, "line": "category-1-0"}]
    assert [each["aye"] for each in theirs["votes_as_a_watcher"]] == [True]
    assert (hosts["laughs"], hosts["votes_as_a_watcher"]) == ([], [])
    assert [each["text"] for each in hosts["matches"][0]["typed"]] == ["Rude plea"]


@pytest.mark.thorough
def test_deletion_takes_it_all_with_the_reports_that_quote_it(party, host, guest, moderator):
    reason, _ = plays_and_defends(party.start(), host, guest, plea="Kind plea")
    laughs_at(party, "category-1-0", guest)
    reports(host, "line", says(party, guest, "Rude line"))
    reports(host, "argument", reason)
    Dashboard(moderator).does("dismiss", Report.objects.earliest("pk"))

    delete_account(guest, party.now)

    assert [each.objects.count() for each in (TalkLine, Laugh, Report, LogEntry)] == [0] * 4
    assert "Rude" not in str([party.state, list(Move.objects.values_list("action", "events"))])


@pytest.mark.thorough
def test_a_guest_who_logs_in_keeps_their_lines_laughs_votes_and_silence(party, host, guest, friend):
    wes = watcher_at(party.start())
    plays_and_defends(party, friend, guest)
    reports(guest, "line", says(party, wes, "Hello"))
    for user, line in (wes, "category-1-0"), (host, "category-1-0"), (wes, "plea-1-0"):
        laughs_at(party, line, user)
    votes(party, wes)
    silencing.silence(party.night, party.night.person(wes.pk).attendee, True)

    adopt_guest(wes, host, party.now)

    night = party.night
    assert [(each.user, each.text) for each in night.talk.remarks] == [(host.pk, "Hello")]
    theirs = {night.person(host.pk).attendee}
    assert night.talk.laughs == {"category-1-0": theirs, "plea-1-0": theirs}
    assert (night.silenced, Report.objects.get().named_by) == ({host.pk}, host)
    assert len(everything_of(host)["votes_as_a_watcher"]) == 1


@pytest.mark.thorough
def test_logging_in_shows_no_talk_from_while_the_account_was_away(party, host, guest):
    party.leaves(host)
    says(party, guest, "Behind their back")
    wes = watcher_at(party)
    says(party, guest, "Hello")

    adopt_guest(wes, host, party.now)

    assert [each.text for each in talk.shown_to(party.night, host.pk)] == ["Hello"]


def test_but_not_a_laugh_at_what_is_now_their_own_line(party, host, guest):
    wes = watcher_at(party.start())
    line = declares(party, host)
    for user in wes, guest:
        laughs_at(party, line, user)

    adopt_guest(wes, host, party.now)

    assert party.night.talk.laughs == {line: {party.night.person(guest.pk).attendee}}


@pytest.mark.thorough
def test_a_passer_by_is_kept_for_a_laugh_or_an_open_report(party, host):
    laugher, talker, quiet = (watcher_at(party) for _ in range(3))
    for watcher in laugher, talker, quiet:
        nights.update_attendee(party.night, party.night.person(watcher.pk), watching=True)
    laughs_at(party, declares(party.start(), host), laugher)
    reports(host, "line", says(party, talker, "Rude line"))
    says(party, quiet, "Hello")

    sweep(timezone.now() + timedelta(days=31))

    assert set(User.objects.filter(name="Wes")) == {laugher, talker}
    assert not TalkLine.objects.exists()


@pytest.mark.thorough
def test_a_discarded_night_takes_its_lines_and_laughs(party, host, guest):
    laughs_at(party, declares(party.start(), host), guest)
    says(party, guest, "Hello")

    tryouts.discard(party.id)

    assert [each.objects.count() for each in (Night, TalkLine, Laugh)] == [0] * 3
