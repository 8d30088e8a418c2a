"""The races that a recap recalls."""

from games.rules.thingamabots.actions import Undo
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import ONE_SCREEN
from tests.support.thingamabots import GREEN, RED, jane_again, just_flipped


def closest(*tables):
    return ThingAMaBots.highlights([table.events for table in tables])


def race(*times, **piles):
    """Ann, Bo and Cy call "Thing-a-ma-Bot!" at these times, for Cy's pile of two."""
    table = just_flipped(RED, cy=[GREEN, RED], **piles)
    for chair, time in zip(table.chairs, times, strict=False):
        chair.calls_bot(time)
    table.settle()
    return table


def test_a_jinx_is_closer_than_any_margin_and_one_caller_is_no_race():
    races = closest(race(500, 900), race(500), race(700, 500), race(500, 510))

    assert [(each.match, each.seats) for each in races] == [(3, (0, 1)), (2, (1,)), (0, (0,))]
    assert races[1].margin == 200
    assert closest(race(500)) == ()


def test_one_call_that_steals_two_piles_is_one_race():
    [only] = closest(race(500, 900, duh=[[GREEN, GREEN, RED]]))

    assert only.cards == 5


def test_a_jinx_on_one_screen_counts_until_it_is_undone():
    table = jane_again(options=[ONE_SCREEN])
    table.shout("name", table.ann, table.bo)
    assert [each.jinx for each in closest(table)] == [True]

    table.tap(Undo)

    assert closest(table) == ()
