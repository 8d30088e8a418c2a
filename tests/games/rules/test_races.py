"""How far the server believes a browser's reaction time."""

import math

import pytest

from games.rules.races import reaction_time


def test_the_same_reaction_gets_the_same_time_on_a_slow_line():
    assert reaction_time(600, 620, 20) == reaction_time(600, 900, 300) == 600


@pytest.mark.parametrize(("round_trip", "time"), [(20, 840), (300, 560), (5000, 500)])
def test_a_report_gains_no_more_than_the_line_explains_and_never_over_half_a_second(
    round_trip, time
):
    assert reaction_time(0, 1000, round_trip) == time


@pytest.mark.parametrize("reported", [None, -1, math.nan, math.inf, 1001])
def test_a_missing_or_impossible_report_is_replaced_by_what_the_server_measured(reported):
    assert reaction_time(reported, 1000, 300) == 1000


def test_nobody_is_quicker_than_120_milliseconds():
    assert reaction_time(10, 50, 20) == 120
