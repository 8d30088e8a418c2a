"""Starting a game, the star, and what a game leaves behind."""

import json

import pytest

from accounts.models import User
from games.errors import Refused
from games.models import Match, Move, Nickname, Seat, Standing
from games.nights import matches
from games.rules import changes
from games.standings.services import recount_standings
from tests.support.party import Party, keep_built_in_cards


def star_of(party):
    return party.match.cast.seats[party.match.state.star].name


def record_of(user):
    return user.standings.values_list("games", "firsts", "wins", "losses", "streak").get()


def test_a_host_cannot_start_alone(host):
    with pytest.raises(Refused, match="at least 2 players"):
        Party(host).start()


def test_a_game_needs_seven_cards_a_seat_plus_fifty(party, friend):
    keep_built_in_cards(64)
    before = party.night

    with pytest.raises(Refused, match="3 players need 71 cards, and these decks are 7 short"):
        party.start()
    assert party.reloaded() == before

    party.leaves(friend)
    assert party.start().match.live


def test_a_game_starts_only_once(party):
    with pytest.raises(Refused, match="already started"):
        matches.start_match(party.start().night, party.now)


@pytest.mark.thorough
def test_the_star_goes_to_the_seated_player_who_most_recently_lost(party, host, guest, friend):
    party.play(host, guest).play(friend, host)
    next_week = Party(host, friend, guest).start()

    assert star_of(next_week) == "Gus"
    assert next_week.match.state.turn.player == next_week.match.seat_of(host.pk)
    assert star_of(Party(host, friend).start()) == "Fay"


def test_a_loss_at_the_clubs_other_table_takes_the_star_in_a_waiting_lobby(party, host, guest):
    assert party.night.lobby.star is None

    Party(host, guest).play(host)

    assert party.reloaded().lobby.star == party.night.person(guest.pk).attendee
    assert star_of(party.start()) == "Gus"


def test_places_are_the_order_of_going_out(party, host, friend):
    party.play(friend, host)

    assert list(Seat.objects.order_by("place").values_list("place", "name", "won", "lost")) == [
        (1, "Fay", True, False),
        (2, "Hana", True, False),
        (3, "Gus", False, True),
    ]
    assert Match.objects.get().ended_at


def test_every_move_is_kept_with_its_events(party, guest):
    party.start().goes_out(guest)

    declared, cleared = Move.objects.get(action__contains="declare"), Move.objects.last()
    assert (declared.seat, json.loads(declared.action)["category"]) == (1, "anything goes")
    assert "went_out" in [event["kind"] for event in json.loads(cleared.events)]


def test_standings_add_up_across_nights_and_tallies_only_tonight(party, host, guest, friend):
    party.play(host, guest).play(guest, friend)
    Party(host, guest).play(host)

    assert record_of(host) == (3, 2, 2, 1, 1)
    assert record_of(guest) == (3, 1, 2, 1, 0)
    assert [(t.person.name, t.games, t.firsts, t.wins, t.losses) for t in party.night.tallies] == [
        ("Gus", 2, 1, 2, 0),
        ("Hana", 2, 1, 1, 1),
        ("Fay", 2, 0, 1, 1),
    ]


def test_a_game_that_is_ended_early_keeps_who_had_gone_out_and_is_not_rated(party, guest):
    party.start().goes_out(guest).abandon()

    assert Match.objects.get().status == "abandoned"
    placed = Seat.objects.exclude(place=None).values_list("name", "place", "holds_blank")
    assert list(placed) == [("Gus", 1, True)]
    totals = Standing.objects.values_list("user", "games", "firsts", "rated_games", "rating")
    assert list(totals) == [(guest.pk, 1, 1, 0, None)]
    assert not Nickname.objects.exists()


def test_two_who_had_gone_out_are_not_rated_against_each_other_by_a_recount(
    party, host, guest, outsider
):
    party.welcome(outsider)
    party.start().goes_out(guest, host).abandon()

    recount_standings(User.objects.all())

    assert list(Standing.objects.values_list("wins", "rating")) == [(1, None), (1, None)]


def test_a_leaver_ranks_below_everyone_who_stayed(party, host, guest, friend):
    party.start().leaves(guest)
    party.goes_out(host)

    assert [seat.name for seat in Seat.objects.order_by("place")] == ["Hana", "Fay", "Gus"]
    assert record_of(friend) == (1, 0, 0, 1, 0)
    assert record_of(guest) == (1, 0, 0, 0, 0)


def test_a_game_that_removals_end_counts_for_nothing(host, guest):
    party = Party(host, guest).start()

    matches.change_game(party.night, changes.Remove(1), party.now)

    assert not Standing.objects.exists()
    assert (party.match.ballot, party.night.blanks, party.night.tallies) == (None, (), ())
