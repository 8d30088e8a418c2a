"""How long each wait lasts at each pace."""

import pytest

from games.rules.pace import Pace
from tests.support.thingthing import deal_usual, old_stories


def declaring(pace):
    return deal_usual(pace=pace)


def adding(pace):
    return old_stories(pace=pace)


def adding_after_a_late_card(pace):
    table = old_stories(pace=pace)
    table.wait((table.seconds_left or 600) - 1)
    table.bo.adds("Dragon")
    return table


def judging(pace):
    table = old_stories(pace=pace)
    table.bo.challenges("Apple")
    return table


def typing_a_new_wording(pace):
    table = a_challenge_about_to_stand(pace)
    table.ann.holds()
    return table


def the_last_call(pace):
    table = old_stories(2, pace=pace)
    table.bo.adds("Dragon")
    table.bo.is_done()
    return table


def a_challenge_about_to_stand(pace):
    table = old_stories(2, pace=pace)
    table.bo.challenges("Apple")
    return table


def a_turn_with_one_card(pace):
    return deal_usual(ann=["Apple"], pace=pace)


def an_away_players_turn(pace):
    table = deal_usual(2, pace=pace)
    table.ann.disconnects()
    table.skip()
    table.bo.passes()
    return table


def a_deserted_game(pace):
    table = deal_usual(2, pace=pace)
    table.ann.disconnects()
    table.bo.disconnects()
    return table


TIMERS = [
    (declaring, 90),
    (adding, 30),
    (adding_after_a_late_card, 15),
    (judging, 60),
    (typing_a_new_wording, 45),
]
WINDOWS = [
    (the_last_call, 6),
    (a_challenge_about_to_stand, 6),
    (a_turn_with_one_card, 2),
    (an_away_players_turn, 2),
]


@pytest.mark.parametrize(("wait", "seconds"), TIMERS + WINDOWS)
def test_relaxed_triples_every_standard_time_that_is_given_in_seconds(wait, seconds):
    assert wait(Pace.STANDARD).seconds_left == seconds
    assert wait(Pace.RELAXED).seconds_left == 3 * seconds


@pytest.mark.parametrize("wait", [wait for wait, _ in TIMERS])
def test_no_timers_drops_the_time_to_think(wait):
    assert wait(Pace.NO_TIMERS).seconds_left is None


@pytest.mark.parametrize(("wait", "seconds"), WINDOWS)
def test_no_timers_keeps_the_short_windows(wait, seconds):
    assert wait(Pace.NO_TIMERS).seconds_left == seconds


@pytest.mark.parametrize("pace", Pace)
def test_a_deserted_game_has_24_hours_at_every_pace(pace):
    assert a_deserted_game(pace).seconds_left == 24 * 60 * 60


def test_relaxed_does_not_triple_the_three_minutes_before_anyone_can_skip():
    table = declaring(Pace.RELAXED)
    table.wait(180)

    table.skip(by_host=False)

    assert table.whose_turn == "bo"
