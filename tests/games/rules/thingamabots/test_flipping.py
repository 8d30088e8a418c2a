"""The deal, the flip, the look, and naming a New-bot."""

from collections import Counter

import pytest

from games.rules.basics import Player, Setup
from games.rules.pace import Pace
from games.rules.thingamabots import actions, events
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import (
    ALOUD,
    TYPED,
)
from games.rules.thingamabots.state import Kind
from tests.support.thingamabots import GREEN, PINK, RED, TEAL, deal, jane_again, just_flipped

from ..refusals import refused


@pytest.mark.parametrize("seats", range(2, 11))
def test_five_each_of_twelve_robots_are_dealt_evenly_and_the_extras_are_out_of_play(seats):
    piles = ThingAMaBots(Setup((Player(),) * seats)).start(7, 0).state.piles
    assert [len(pile) for pile in piles.play] == [60 // seats] * seats
    assert Counter(sum(piles.play, piles.out_of_play)) == dict.fromkeys(range(12), 5)


def test_the_seed_decides_the_shuffle():
    game = ThingAMaBots(Setup((Player(),) * 3))
    assert (
        game.start(1, 0).state.piles == game.start(1, 0).state.piles != game.start(2, 0).state.piles
    )


def test_the_name_closest_to_a_starts():
    game = ThingAMaBots(Setup((Player(),) * 3, star=0, closest_to_a=2))
    assert game.view(game.start(1, 0).state, frozenset([2])).status.situation == "flip"


def test_turns_go_round_without_a_break_between_rounds():
    table = jane_again()
    table.bo.calls("Jane")
    table.settle()
    with refused("It isn't your turn to flip."):
        table.bo.flips()
    table.ann.flips()
    assert [event.seat for event in table.told(events.Flipped)] == [0, 1, 2, 0]


def test_a_flip_tapped_twice_turns_one_card():
    table = just_flipped(RED)
    with refused("That card has gone, so nothing changes."):
        table.ann.does(actions.Flip(0))


@pytest.mark.parametrize(
    ("pace", "clocks"),
    [
        (Pace.STANDARD, [15, 3, 25, 3]),
        (Pace.RELAXED, [45, 8, 75, 9]),
        (Pace.NO_TIMERS, [None, 3, None, 3]),
    ],
)
def test_the_flip_the_look_the_naming_and_the_showing_keep_the_pace(pace, clocks):
    table = deal(RED, pace=pace)
    seen = []
    for step in (table.ann.flips, table.finish_look, table.skip, table.skip):
        seen.append(table.seconds_left)
        step()
    assert seen == clocks


def test_the_look_stays_open_half_a_second_longer_than_it_shows():
    table = just_flipped(RED, bo=[RED])
    assert table.game.wait(table.state).ends == 2500
    table.wait(2.999)
    assert table.cy.situation == "look"


def test_the_look_ends_once_everyone_has_called():
    table = just_flipped(RED, seats=2, bo=[RED])
    table.ann.calls_bot(500)
    assert table.ann.outcome is None
    table.bo.calls_bot(700)
    assert table.ann.wins == [RED]


@pytest.mark.parametrize("way", [TYPED, ALOUD])
@pytest.mark.parametrize("first", [RED, PINK])
def test_the_look_gives_no_hint_even_to_those_who_call(way, first):
    tables = [deal(robot, GREEN, RED, options=[way]) for robot in (first, TEAL)]
    for table, name in zip(tables, ["Jane", "Fido"], strict=True):
        table.introduce(name, "Billy")
        table.flip()
        table.ann.calls("Jane") if way == TYPED else table.ann.buzzes()
        table.bo.calls_bot()
    one, other = ([chair.view for chair in table.chairs] for table in tables)
    assert one == other
    assert tables[0].seconds_left == tables[1].seconds_left


def test_only_the_flipper_names_a_new_bot_and_only_after_the_look():
    table = just_flipped(RED)
    with refused("That robot isn't yours to introduce."):
        table.ann.names_it("Jane")
    table.finish_look()
    with refused("That robot isn't yours to introduce."):
        table.bo.names_it("Jane")
    table.ann.names_it("Jane")
    assert table.bo.view.table.name == "Jane"


def test_a_name_is_shown_until_the_next_flip_which_waits_three_seconds():
    table = deal(RED, GREEN)
    table.introduce("Jane")
    table.wait(2.999)
    with refused("Wait until this card is settled."):
        table.bo.flips()
    table.wait(10)
    assert table.shows("Jane")
    table.bo.flips()
    assert not table.shows("Jane")


def test_a_robot_left_unnamed_gets_a_generated_name_that_wins_like_any_other():
    table = just_flipped(RED, RED)
    table.settle()
    name = table.view.table.name
    table.flip()
    table.cy.calls(name)
    table.settle()
    assert table.told(events.Named) == [events.Named(0, generated=True)]
    assert table.cy.wins == [RED, RED]


def test_a_bad_name_is_refused_and_the_flipper_tries_again():
    table = just_flipped(RED)
    table.finish_look()
    for _ in range(3):
        with refused("A name needs at least one letter, digit or emoji."):
            table.ann.names_it("?!")
    table.ann.names_it("Jane")
    assert table.view.table.name == "Jane"


def test_a_confusable_name_is_refused_without_saying_which():
    table = deal(RED, GREEN)
    table.introduce("Jane", "Jain e")
    assert table.bo.situation == "rename"
    assert not table.shows("Jane")
    table.bo.names_it("Billy")
    assert table.view.table.name == "Billy"


def test_a_second_confusable_name_gives_a_generated_one():
    table = deal(RED, GREEN)
    table.introduce("Jane", "JANE")
    table.bo.names_it("Janet")
    assert table.told(events.Named)[-1] == events.Named(1, generated=True)


def test_names_are_forgotten_in_a_new_round_and_may_be_used_again():
    table = jane_again(GREEN)
    table.ann.calls("Jane")
    table.introduce("Jane")
    assert (table.state.card.kind, table.view.table.name) == (Kind.NEW_BOT, "Jane")


def test_a_named_robot_that_reaches_the_top_of_a_pile_is_a_thing_a_ma_bot_first():
    table = deal(GREEN, RED, GREEN, bo=[GREEN, RED])
    table.introduce("Billy")
    table.flip()
    table.ann.calls_bot()
    table.bo.calls_bot()
    table.flip()
    assert table.state.card.kind is Kind.THING_A_MA_BOT


def test_a_repeat_that_was_never_named_is_a_new_bot():
    table = just_flipped(RED, RED, bo=[RED], cy=[PINK])
    table.cy.calls_bot()
    table.flip()
    table.finish_look()
    assert table.bo.situation == "name"
