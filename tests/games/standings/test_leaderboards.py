"""The leaderboards."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.models import Standing
from games.nights import services as nights
from games.standings import leaderboards
from tests.support.cast import account, browser_of, read
from tests.support.party import Party


def stands(user, **totals):
    if isinstance(user, str):
        user = User.objects.create(username=user, name=user)
    return Standing.objects.create(user=user, game="thing-thing", **totals)


def board(browser, query=""):
    rows = browser.get(f"/leaderboards/{query}").context["board"].rows
    return [(row.rank, row.player.name) for row in rows]


def link(page, name):
    found = re.search(rf'href="([^"]*)"[^>]*>{name}<', page.text)
    return found and unescape(found[1])


def test_empty_boards_say_how_to_get_on_them(host, client):
    assert "Nobody has finished a game yet." in read(client.get("/leaderboards/"))
    assert "different for each player" in read(client.get("/leaderboards/?among=played-with"))
    assert "haven’t been to a night" in read(browser_of(host).get("/leaderboards/?among=tonight"))


def test_a_provisional_rating_ranks_below_every_settled_one(db, client):
    stands("Ed")
    stands("Di", rating=1400, rated_games=4)
    stands("Bo", rating=900, rated_games=5)
    stands("Cy", rating=900, rated_games=9)
    stands("Al", rating=1100, rated_games=5)

    assert board(client) == [(1, "Al"), (2, "Bo"), (2, "Cy"), (4, "Di"), (5, "Ed")]
    page = read(client.get("/leaderboards/"))
    assert "Di 1400 provisional" in page
    assert "Ed unrated" in page


@pytest.mark.parametrize("by", ["firsts", "wins", "losses", "streak", "best_streak"])
def test_a_board_is_ranked_by_any_of_its_columns(db, client, by):
    stands("Al", rating=1100, rated_games=5)
    stands("Bo", **{by: 1})

    assert board(client, f"?by={by}") == [(1, "Bo"), (2, "Al")]


@pytest.mark.parametrize("query", ["by=mu", "among=%00", "from=x", f"from=1_{10**30}"])
def test_a_filter_that_makes_no_sense_is_ignored(db, client, query):
    stands("Al")

    assert board(client, f"?{query}") == [(1, "Al")]


def test_ties_keep_their_rank_across_pages_in_both_directions(db, client, monkeypatch):
    monkeypatch.setattr(leaderboards, "PAGE_SIZE", 2)
    for name, wins in zip("ABCDEFGH", [5, 3, 3, 3, 3, 3, 1, 0], strict=True):
        stands(name, wins=wins)
    User.objects.filter(name="C").update(hidden=True)
    queries = ["?by=wins"]
    while following := link(client.get(f"/leaderboards/{queries[-1]}"), "Next"):
        queries.append(following)

    pages = [board(client, query) for query in queries]

    assert pages == [[(1, "A"), (2, "B")], [(2, "D"), (2, "E")], [(2, "F"), (6, "G")], [(7, "H")]]
    back = [link(client.get(f"/leaderboards/{query}"), "Previous") for query in queries[1:]]
    assert [board(client, query) for query in back] == pages[:-1]


@pytest.mark.sweep
@pytest.mark.parametrize("among", ["everyone", "played-with", "tonight"])
def test_my_row_is_on_every_page_with_its_true_rank(party, host, guest, friend, monkeypatch, among):
    monkeypatch.setattr(leaderboards, "PAGE_SIZE", 1)
    party.play(guest, host)
    browser, query = browser_of(friend), f"?among={among}"
    first = browser.get(f"/leaderboards/{query}")

    assert board(browser, query) == [(1, "Gus"), (3, "Fay")]
    assert board(browser, link(first, "Next")) == [(2, "Hana"), (3, "Fay")]
    assert board(browser, link(first, "Go to my place")) == [(3, "Fay")]
    assert board(browser_of(guest), link(first, "Next")) == [(1, "Gus"), (2, "Hana")]


@pytest.mark.sweep
@pytest.mark.parametrize("among", ["everyone", "played-with", "tonight"])
@pytest.mark.parametrize("change", [{"hidden": True}, {"is_active": False}])
def test_the_hidden_and_the_banned_take_no_rank(party, host, guest, change, among):
    party.play(guest, host)
    User.objects.filter(pk=guest.pk).update(**change)

    assert board(browser_of(host), f"?among={among}") == [(1, "Hana"), (2, "Fay")]


def test_a_hidden_player_still_sees_where_they_would_be(party, host, guest):
    party.play(guest, host)
    User.objects.filter(pk=host.pk).update(hidden=True)

    assert "2 Hana only you see this" in read(browser_of(host).get("/leaderboards/"))


@pytest.mark.thorough
def test_tonight_counts_one_night_and_played_with_leaves_out_strangers(
    party, host, guest, friend, outsider
):
    party.play(guest, host)
    nights.close_night(party.id)
    tonight = Party(host, outsider).play(outsider)
    Party(guest, account("Zed")).play(guest)
    browser = browser_of(host)

    assert board(browser, "?among=tonight&by=wins") == [(1, "Olga"), (2, "Hana")]
    assert {name for _, name in board(browser, "?among=played-with")} == {
        *("Hana", "Gus", "Fay", "Olga")
    }
    nights.close_night(tonight.id)
    assert board(browser, "?among=tonight&by=wins") == [(1, "Olga"), (2, "Hana")]
    assert "Fay" in read(browser_of(friend).get("/leaderboards/?among=tonight"))
    assert "895 -105" in read(browser_of(friend).get("/leaderboards/?among=tonight"))


@pytest.mark.sweep
@pytest.mark.parametrize("query", ["", "?among=tonight", "?among=played-with"])
def test_a_board_runs_the_same_queries_however_full_it_is(
    host, guest, friend, outsider, query, django_assert_num_queries
):
    party, browser = Party(host, guest).play(guest), browser_of(host)
    with CaptureQueriesContext(connection) as few:
        browser.get(f"/leaderboards/{query}")
    expected = len(few)
    party.welcome(friend)
    party.welcome(outsider)
    party.play(host, friend, outsider)
    for number in range(30):
        stands(f"Player{number}", rating=2000 + number, rated_games=5)

    with django_assert_num_queries(expected):
        browser.get(f"/leaderboards/{query}")


def test_the_podium_has_the_first_three_who_are_listed(host):
    for wins, name in enumerate(["Di", "Cy", "Bo", "Al"]):
        stands(name, wins=wins)
    stands(host, wins=9)
    User.objects.filter(pk=host.pk).update(hidden=True)

    def podium(query):
        rows = browser_of(host).get(f"/leaderboards/?by=wins{query}").context["podium"]
        return [row.player.name for row in rows]

    assert podium("") == ["Al", "Bo", "Cy"]
    assert podium("&from=2_0") == []


def test_a_heading_sorts_the_board_and_keeps_its_filters(db, client):
    stands("Al")

    page = client.get("/leaderboards/?by=streak")

    assert re.findall(r'aria-sort="descending"><a [^>]*>(\w+)', page.text) == ["Streak"]
    assert 'id="sort-wins" href="?game=thing-thing&amp;among=everyone&amp;by=wins"' in page.text
    assert '<details class="board-filters">' in page.text
