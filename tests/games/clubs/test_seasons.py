"""Counting a season's tables, and ending it."""

from datetime import timedelta

import pytest
from django.db.models import F

from games.account_data.deletion import delete_account
from games.account_data.guests import adopt_guest
from games.clubs import seasons, services
from games.errors import Refused
from games.models import Match, Seat
from games.nights.results import void_matches
from tests.support.cast import browser_of, read
from tests.support.results import past_night, result


@pytest.fixture
def club(host):
    return services.own_club(host)


@pytest.fixture
def night(club, host, guest, friend):
    return past_night(club, host, guest, friend)


def tables(club, number):
    return browser_of(club.maker).get(f"{club.link}seasons/{number}/").context["season"].tables


def ranks(club, number=1):
    return [(row.rank, row.player and row.player.name) for row in tables(club, number)[0].rows]


def champions(club, number=1):
    return {each.game: [user.name for user in each.champions] for each in tables(club, number)}


def ends(club, user, number=1):
    return browser_of(user).post(f"{club.link}seasons/{number}/end/", follow=True)


def test_rows_are_in_the_order_of_a_nights_tallies(club, party, host, guest, friend):
    party.play(friend, host).play(guest, friend).play(friend, guest)

    counted = [(row.player.pk, row.firsts, row.wins, row.losses) for row in tables(club, 1)[0].rows]

    assert counted == [(t.person.user, t.firsts, t.wins, t.losses) for t in party.night.tallies]


def test_each_game_has_its_champions_and_a_tie_is_shared(club, night, host, guest, friend):
    result(night, host, friend, guest, game="thing-a-ma-bots")
    result(night, guest, host, friend, game="thing-a-ma-bots")
    result(night, friend, guest, host)

    page = ends(club, host)

    assert champions(club) == {"thing-thing": ["Fay"], "thing-a-ma-bots": ["Hana", "Gus"]}
    assert "Thing-a-ma-Bots champions Hana Gus" in read(page)
    assert "Thing Thing champion Fay" in read(browser_of(guest).get(club.get_absolute_url()))


def test_the_next_season_starts_level_and_the_old_table_is_kept(club, night, host, guest):
    result(night, host, guest)
    ends(club, host)
    assert tables(club, 2) == ()

    result(night, guest, host)

    assert ranks(club, 1) == [(1, "Hana"), (2, "Gus")]
    assert ranks(club, 2) == [(1, "Gus"), (2, "Hana")]


def test_the_first_season_has_games_from_before_the_club(club, night, host, guest):
    result(night, host, guest)
    result(night, host, guest)
    ends(club, host)
    Match.objects.update(ended_at=F("ended_at") - timedelta(days=900))

    assert tables(club, 1)[0].rows[0].games == 2


def test_it_asks_first(club, night, host, guest):
    result(night, guest, host)

    page = read(browser_of(host).get(f"{club.link}seasons/1/end/"))

    assert "champion, as things stand Gus" in page
    assert not club.seasons.exists()


def test_a_second_tap_ends_nothing_even_after_another_game(club, night, host, guest):
    result(night, host, guest)
    ends(club, host)
    result(night, host, guest)

    assert "Season 1 is over" in read(ends(club, host))
    assert club.seasons.count() == 1


def test_a_season_with_no_counted_game_cannot_be_ended(club, night, host, guest):
    result(night, host, guest, voided=True)
    result(night, host, "Robo", practice=True)
    result(night, "Tom", "Una", game="thing-a-ma-bots")

    assert "nothing to end" in read(ends(club, host))
    assert "nothing to end" in read(browser_of(host).get(f"{club.link}seasons/1/end/", follow=True))
    assert not club.seasons.exists()


@pytest.mark.thorough
def test_a_game_in_play_counts_in_the_next_season(club, party, host, guest):
    party.play(host, guest).start().goes_out(guest)
    assert "will count in season 2" in read(browser_of(host).get(f"{club.link}seasons/1/end/"))

    ends(club, host)
    party.goes_out(host)

    assert [champions(club, n)["thing-thing"] for n in (1, 2)] == [["Hana"], ["Gus"]]


def test_only_an_organizer_ends_it(club, night, host, guest):
    result(night, host, guest)

    assert ends(club, guest).status_code == 403
    with pytest.raises(Refused, match="organizer"):
        seasons.end_season(club, 1, guest)
    assert not club.seasons.exists()


@pytest.mark.parametrize("page", ["0/", "2/", "0/end/", "2/end/", f"{10**30}/"])
def test_a_season_that_never_was_is_not_found(club, host, page):
    assert browser_of(host).get(f"{club.link}seasons/{page}").status_code == 404


def test_an_ended_season_follows_a_void(club, party, host, guest):
    party.play(guest, host)
    ends(club, host)

    void_matches([party.match.id], party.now)

    assert "counts any more" in read(browser_of(host).get(f"{club.link}seasons/1/"))
    assert "no champion" in read(browser_of(host).get(club.get_absolute_url()))


@pytest.mark.thorough
def test_it_follows_a_merge_and_nobody_inherits_a_deleted_players_title(
    club, party, host, guest, friend, outsider
):
    party.play(guest, friend).close_ballot()
    ends(club, host)

    adopt_guest(friend, outsider, party.now)
    delete_account(guest, party.now)

    [season] = seasons.count_seasons(club, [seasons.bounds_of(club.seasons.get())])
    rows = [(row.rank, row.player) for row in season.tables[0].rows]
    assert rows == [(2, outsider), (3, host), (None, None)]
    assert "It has no champion" in read(browser_of(host).get(club.get_absolute_url()))


def test_computers_have_no_row(club, night, host, guest):
    result(night, "Robo", host, guest)
    Seat.objects.filter(user=None).update(computer=True)

    assert ranks(club) == [(1, "Hana"), (2, "Gus")]


def test_a_row_has_its_players_face(club, party, host, friend):
    party.play(friend, host)
    type(friend).objects.filter(pk=friend.pk).update(emoji="🦊")

    page = browser_of(host).get(f"{club.link}seasons/1/")

    assert "🦊" in page.text
