"""A match that a newer release saved is refused in a plain sentence, and left as it is."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.account_data import housekeeping
from games.live.sockets import NOT_WELCOME
from games.models import Card, Match, Move, Nickname, Night, Seat
from games.models.matches import FORMAT
from tests.support.cast import logged_in, read

pytestmark = pytest.mark.usefixtures("site")

SENTENCE = "That needs a game that was saved by a newer release of Thingsite."
NEWER = {"format": FORMAT + 1, "state": '{"new":1}'}


@pytest.fixture
def newer(site):
    """Every match is newer, and nothing may write to one."""
    Match.objects.update(**NEWER, setup='{"cards":[{"id":1,"new":1}]}')
    Match.objects.exclude(ballot="").update(ballot='{"new":1}')
    Move.objects.update(action='{"kind":"new"}', events='[{"kind":"new"}]')
    before = list(Match.objects.values()), list(Move.objects.values())
    yield
    assert (list(Match.objects.values()), list(Move.objects.values())) == before


@pytest.mark.thorough
def test_a_page_that_needs_it_says_so(stored, newer):
    night, over = Night.objects.get(pk=stored.in_play[0]), Match.objects.earliest("pk")
    host, url = stored.browser_of("host"), night.get_absolute_url()
    paths = [url, f"{url}?closed", f"{url}tv/", f"{url}tv/?closed", over.get_absolute_url()]
    paths += [
        f"/nights/{over.night_id}/",
        "/accounts/download/",
        f"/report/card/1/?match={over.pk}",
    ]

    pages = {path: host.get(path, follow=True) for path in paths}
    pages["joining"] = stored.browser_of("visitor").post(url, {"name": "Zed"}, follow=True)
    pages["played before"] = stored.browser_of("visitor").get(f"{url}played-before/")
    pages["closing"] = host.post(f"{url}close/")

    answers = {name: (page.status_code, SENTENCE in read(page)) for name, page in pages.items()}
    assert answers == dict.fromkeys(pages, (409, True))


@pytest.mark.thorough
def test_pages_that_do_not_need_it_still_open(stored, newer):
    host, lobby = stored.browser_of("host"), Night.objects.open().get(match=None)
    paths = ["/", "/leaderboards/", "/losers/", "/cards/", lobby.get_absolute_url()]

    for path in [*paths, f"/players/{logged_in(host).pk}/"]:
        assert host.get(path).status_code == 200, path


def test_a_change_that_would_rewrite_it_is_refused(stored, newer):
    host, guest = stored.browser_of("host"), stored.browser_of("guest")
    blank = Seat.objects.filter(user=logged_in(host), holds_blank=True).latest("match")
    nicknames, cards = list(Nickname.objects.values()), Card.objects.count()
    strike = {"action": "strike", "_selected_action": nicknames[0]["id"]}

    pages = [
        guest.post("/accounts/delete/", {"sure": "on"}),
        host.post(f"/blanks/{blank.match_id}/", {"text": "Zebra Jam"}),
        stored.browser_of("moderator").post("/admin/games/nickname/", strike),
    ]

    assert [SENTENCE in read(page) for page in pages] == [True] * 3
    assert logged_in(guest)
    assert (list(Nickname.objects.values()), Card.objects.count()) == (nicknames, cards)


def test_housekeeping_leaves_its_night_open_and_goes_on(newer, caplog, monkeypatch):
    monkeypatch.setattr(housekeeping, "PAUSE", 0)
    kept = set(Night.objects.open().exclude(match=None))

    housekeeping.sweep(timezone.now() + timedelta(days=2))

    assert set(Night.objects.open()) == kept
    said = [each for each in caplog.records if each.name == housekeeping.__name__]
    assert [(each.levelname, each.exc_info) for each in said] == [("WARNING", None)] * len(kept)


@pytest.mark.parametrize("idle", [False, True])
async def test_a_socket_is_sent_to_the_page_instead_of_reconnecting(
    stored, newer, monkeypatch, caplog, idle
):
    async with stored.party(stored.in_play[0], monkeypatch) as party:
        party.clock.time += idle * 2 * 24 * 3600 * 1000
        tab = party.tab(None, f"sessionid={stored.sessions['host']}")
        await tab.opens()
        tv = await party.turns_on_tv()

        assert (tab.close_code, tv.close_code, party.hub.rooms) == (NOT_WELCOME, NOT_WELCOME, {})
    assert "ERROR" not in [each.levelname for each in caplog.records]


@pytest.mark.thorough
async def test_a_room_gives_up_a_match_that_a_newer_process_moves_in(stored, monkeypatch, caplog):
    async with stored.party(stored.in_play[0], monkeypatch) as party:
        tab = party.tab(None, f"sessionid={stored.sessions['host']}")
        await tab.opens()
        match = Match.objects.filter(night=party.night_id)
        await match.aupdate(**NEWER)
        await Night.objects.filter(pk=party.night_id).aupdate(version=F("version") + 1)

        await tab.sends("pause_game")
        assert SENTENCE in "".join(tab.messages)
        await party.waits(11)

        assert (tab.close_code, party.hub.rooms) == (NOT_WELCOME, {})
        assert await match.values("format", "state").aget() == NEWER
    assert "ERROR" not in [each.levelname for each in caplog.records]
