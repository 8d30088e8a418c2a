"""Being away, leaving, and the end of the game."""

from games.rules import changes
from games.rules.pace import Pace
from games.rules.thingamabots import events
from tests.support.thingamabots import (
    GREEN,
    PINK,
    RED,
    TEAL,
    YELLOW,
    deal,
    jane_again,
    just_flipped,
)

from ..refusals import refused


def test_two_missed_flips_in_a_row_make_a_player_away():
    table = deal(RED, GREEN, PINK, seats=2)
    table.wait(15)
    table.flip()
    table.settle()
    assert not table.ann.away
    table.wait(15)
    assert table.ann.away


def test_one_missed_flip_while_disconnected_makes_a_player_away_until_they_reconnect():
    table = deal(RED)
    table.apply(changes.Disconnected(0))
    table.wait(15)
    assert table.ann.away
    table.apply(changes.Connected(0))
    assert not table.ann.away


def test_silence_while_naming_or_calling_never_counts():
    table = deal(RED, GREEN, PINK, TEAL, YELLOW, seats=2)
    table.apply(changes.Disconnected(0))
    for _ in range(5):
        table.flip()
    table.settle()
    assert not table.state.away


def test_an_away_players_defaults_are_played_after_two_seconds():
    table = deal(RED, pace=Pace.NO_TIMERS)
    table.ann.goes_away()
    table.wait(2 + 3 + 2)
    assert table.told(events.Named) == [events.Named(0, generated=True)]


def test_the_look_does_not_wait_for_an_away_player():
    table = just_flipped(RED, bo=[RED])
    table.bo.goes_away()
    table.ann.calls_bot(500)
    table.cy.calls_bot(700)
    assert table.ann.wins == [RED]


def test_a_call_brings_a_player_back():
    table = just_flipped(RED)
    table.bo.goes_away()
    table.bo.calls_bot()
    assert not table.bo.away


def test_a_leavers_cards_keep_flipping_and_their_pile_can_be_stolen():
    table = deal(RED, ann=[TEAL, RED])
    table.ann.leaves()
    table.wait(2)
    table.bo.calls_bot()
    table.settle()
    assert table.bo.wins == [TEAL, RED]


def test_nobody_waits_for_a_leavers_answer():
    table = jane_again()
    table.ann.buzzes(300)
    table.bo.calls("Jane")
    table.finish_look()
    table.ann.leaves()
    assert table.bo.wins == [RED, GREEN, RED]


def test_with_one_player_left_the_game_ends_with_leavers_below_and_the_removed_unranked():
    table = deal(RED, seats=4, ann=[TEAL, PINK], bo=[GREEN])
    table.ann.leaves()
    table.apply(changes.Remove(2))
    table.bo.leaves()
    assert table.places == {"di": 1, "bo": 2, "ann": 3}


def test_latecomers_watch():
    with refused("Every card has been dealt, so a latecomer watches this game."):
        deal(RED).apply(changes.DealIn(3))


def test_the_game_ends_once_the_card_that_empties_a_play_pile_is_settled():
    table = jane_again(ends=True, ann=[TEAL, PINK])
    table.bo.calls("Jane")
    table.wait(5.999)
    assert table.result is None
    table.wait(0.001)
    assert table.places == {"bo": 1, "ann": 2, "cy": 3}


def test_equal_counts_share_a_place_and_nobody_is_the_loser():
    table = just_flipped(RED, ends=True, ann=[TEAL], cy=[PINK])
    table.settle()
    assert table.places == {"ann": 1, "cy": 1, "bo": 3}
    assert (table.result.firsts, table.result.loser) == ((0, 2), None)


def test_the_names_are_shown_once_the_game_is_over_the_best_remembered_first():
    table = jane_again(ends=True)
    table.bo.calls("Jane")
    table.settle()
    assert [(each.name, each.won) for each in table.view.highlights] == [("Jane", 3), ("Billy", 0)]


def test_removing_the_others_wins_nothing():
    table = just_flipped(RED, ann=[TEAL])

    for seat in (1, 2):
        table.apply(changes.Remove(seat))

    assert (table.result.abandoned, table.places) == (True, {})


def test_skipping_absent_friends_flips_while_alone_wins_nothing():
    table = just_flipped(*[RED] * 7, ends=True, ann=[TEAL])

    while not table.result:
        table.skip()

    assert (table.result.abandoned, table.places) == (True, {})
