"""What each release stored is restored, migrated, read and played on."""

from datetime import timedelta

import msgspec
import pytest
from django.conf import global_settings
from django.utils import timezone

from accounts.models import User
from games.account_data import housekeeping
from games.live import message_throttle
from games.models import Match, Move, Nickname, Night, Standing
from games.models.storage import read_action, read_events
from games.models.times import millis
from games.rules.ballot import Ballot
from games.rules.basics import Setup
from games.rules.registry import GAMES
from tests.stored.pages import every_page
from tests.stored.players import next_move
from tests.stored.sites import RELEASES
from tests.support.cast import logged_in, read
from tests.support.clocks import set_the_date

pytestmark = [
    pytest.mark.usefixtures("site"),
    pytest.mark.parametrize("stored", RELEASES, indirect=True, ids=lambda folder: folder.name),
]
MOST_MOVES = 400


@pytest.mark.sweep
def test_every_page_opens(stored):
    browsers = {who: stored.browser_of(who) for who in ["visitor", *stored.sessions]}

    pages = {path: browsers[who].get(path) for who, path in every_page()}

    assert {path: page.status_code for path, page in pages.items()} == dict.fromkeys(pages, 200)
    for path, words in stored.words.items():
        assert [word for word in words if word not in read(pages[path])] == []


@pytest.mark.thorough
@pytest.mark.sweep
def test_everyone_is_still_logged_in_and_passwords_still_work(stored, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS

    users = {who: logged_in(stored.browser_of(who)) for who in stored.sessions}

    assert None not in users.values()
    assert users["guest"].is_guest
    assert users["moderator"].has_perm("games.change_card")
    assert users["administrator"].is_superuser
    assert users["host"].check_password(stored.password)


def test_all_the_json_is_read_without_losing_a_field():
    for match in Match.objects.all():
        game = GAMES[match.game]
        columns = [(match.setup, Setup), (match.state, game.state_type), (match.ballot, Ballot)]
        pairs = [(text, msgspec.json.decode(text, type=kind)) for text, kind in columns if text]
        for move in match.moves.all():
            pairs.append((move.action, read_action(game, move.action)))
            pairs.append((move.events, read_events(game, move.events)))
        for text, value in pairs:
            assert set(_keys(msgspec.json.decode(text))) <= set(_keys(msgspec.to_builtins(value)))
    assert Move.objects.count() > 100


@pytest.mark.sweep
async def test_the_games_in_play_are_finished_over_sockets(stored, monkeypatch, caplog):
    monkeypatch.setattr(message_throttle, "BURST", 10**6)
    finished = set()
    for night in stored.in_play:
        async with stored.party(night, monkeypatch) as party:
            tabs = await _sit_down(party, stored)
            match = (await party.stored()).match
            standing = Standing.objects.filter(user=match.cast.seats[0].user, game=match.game.key)
            before = (await standing.aget()).games

            await _play_out(party, tabs)

            assert (await Match.objects.aget(pk=match.id)).status == Match.Status.FINISHED
            assert (await standing.aget()).games == before + 1
            assert [tab.close_code for tab in tabs] == [None] * 3
            finished.add(match.game.key)
    assert finished >= {"thing-thing", "thing-a-ma-bots"}
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []


@pytest.mark.thorough
async def test_a_game_in_mid_hearing_takes_a_plea_and_a_watchers_vote_and_is_finished(
    stored, monkeypatch
):
    monkeypatch.setattr(message_throttle, "BURST", 10**6)
    async with stored.party(stored.in_play[0], monkeypatch) as party:
        tabs = await _sit_down(party, stored)
        match = (await party.stored()).match
        turn, watcher = match.state.turn, await party.admits("Wes")
        owner, _, judge = tabs
        hearing = {"turn": turn.number, "challenge": turn.hearing.number}

        await owner.sends("plead", plea="Hear them hum", **hearing)
        await watcher.sends("vote_as_watcher", wait=match.game.poll(match.state).wait, aye="true")
        await judge.sends("it_fits", **hearing)

        *_, plea, votes, verdict = (await party.stored()).match.state.log
        assert (plea.plea, votes.ayes, verdict.kind) == ("Hear them hum", 1, "overruled")
        await _play_out(party, tabs)
        assert (await Match.objects.aget(pk=match.id)).status == Match.Status.FINISHED


@pytest.mark.sweep
async def test_the_open_ballot_is_finished_over_sockets(stored, monkeypatch):
    async with stored.party(stored.voting, monkeypatch) as party:
        _, guest, loser = await _sit_down(party, stored)

        await guest.sends("no_idea")
        [text] = [c.text for c in (await party.stored()).match.ballot.candidates if c.proposers]
        if ballot := (await party.stored()).match.open_ballot:
            await guest.sends("vote", candidate=[c.text for c in ballot.candidates].index(text))
            await party.waits(25)

        assert await Nickname.objects.worn().filter(user__name="שרה", text=text).aexists()
        assert any(text in html for html in loser.regions.values())


@pytest.mark.sweep
def test_years_later_the_nights_close_and_their_stories_are_kept(stored, monkeypatch):
    later = timezone.now() + timedelta(days=1000)
    set_the_date(monkeypatch, lambda: millis(later))
    monkeypatch.setattr(housekeeping, "PAUSE", 0)
    in_play = list(Match.objects.filter(status=Match.Status.LIVE))

    housekeeping.sweep(later)

    assert not Night.objects.open().exists()
    browser = stored.browser_of("visitor")
    browser.force_login(User.objects.get(username="Hana"))
    assert [browser.get(each.get_absolute_url()).status_code for each in in_play] == [200, 200]


async def _sit_down(party, stored):
    """In the order of their seats, with the cookies that they had."""
    tabs = [party.tab(None, f"sessionid={stored.sessions[w]}") for w in ("host", "guest", "loser")]
    for tab in tabs:
        await tab.opens()
    return tabs


async def _play_out(party, tabs):
    for _ in range(MOST_MOVES):
        if not (match := (await party.stored()).match).live:
            return
        now = party.clock.now()
        due, seat, action = next_move(match.game, match.state, now)
        if action:
            fields = msgspec.to_builtins(action)
            await tabs[seat].sends(**{k: v for k, v in fields.items() if v not in (None, ())})
        else:
            await party.waits(max(0, due - now) / 1000)


def _keys(value, path=""):
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from _keys(each, f"{path}.{key}")
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _keys(each, path)
