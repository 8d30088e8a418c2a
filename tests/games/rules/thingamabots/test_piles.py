"""Stealing and protecting, Jinx, Oops and owed cards."""

import pytest

from games.rules.thingamabots import actions, events
from games.rules.thingamabots.options import OWED_CARDS, TYPED
from games.rules.thingamabots.state import Outcome
from tests.support.thingamabots import (
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    YELLOW,
    deal,
    jane_again,
    just_flipped,
)

from ..refusals import refused


def test_the_caller_takes_every_matching_pile_under_their_own():
    table = just_flipped(RED, ann=[PINK], bo=[TEAL, RED], cy=[GREEN, RED], duh=[[YELLOW, RED]])
    table.ann.calls_bot()
    table.finish_look()
    assert table.ann.wins == [YELLOW, RED, GREEN, RED, TEAL, RED, PINK]
    assert (table.bo.wins, table.cy.wins, table.piles.duh) == ([], [], ())


def test_a_thing_a_ma_bot_stays_in_the_center_unnamed_and_the_round_goes_on():
    table = deal(GREEN, RED, GREEN, bo=[RED])
    table.introduce("Billy")
    table.flip()
    table.cy.calls_bot()
    table.flip()
    table.ann.calls("Billy")
    table.settle()
    assert table.ann.wins == [GREEN, RED, GREEN]
    assert len(table.told(events.Named)) == 1


def test_an_owner_who_calls_first_keeps_their_pile_on_top():
    table = just_flipped(RED, bo=[TEAL, RED], cy=[GREEN, RED])
    table.ann.calls_bot(700)
    table.cy.calls_bot(600)
    table.finish_look()
    assert table.cy.wins == [TEAL, RED, GREEN, RED]
    assert (table.ann.outcome, table.ann.owes) == (Outcome.BEATEN, 0)


@pytest.mark.parametrize(("time", "shares"), [(650, [1, 1]), (651, [2, 0])])
def test_a_right_call_within_fifty_milliseconds_is_a_jinx(time, shares):
    table = just_flipped(RED, cy=[TEAL, RED])
    table.ann.calls_bot(600)
    table.bo.calls_bot(time)
    table.finish_look()
    assert [len(table.ann.wins), len(table.bo.wins)] == shares
    assert table.view.table.jinx == all(shares)


def test_a_jinx_is_measured_from_the_earliest_right_call():
    table = jane_again(seats=4)
    table.di.calls("Fido", 500)
    for chair, time in zip(table.chairs, [600, 640, 680], strict=False):
        chair.calls("Jane", time)
    assert table.told(events.Won)[0].seats == (0, 1)


def test_a_jinx_gives_the_earliest_the_top_block_and_the_remainder_goes_from_the_bottom():
    table = just_flipped(RED, cy=[ORANGE, GREEN, YELLOW, TEAL, RED])
    table.ann.calls_bot(620)
    table.bo.calls_bot(600)
    table.finish_look()
    assert (table.bo.wins, table.ann.wins) == ([TEAL, RED], [GREEN, YELLOW])
    assert table.piles.out_of_play == (ORANGE,)


def test_an_owner_in_a_jinx_gets_the_top_block_of_their_own_pile():
    table = just_flipped(RED, ann=[PINK, RED], bo=[TEAL, RED])
    table.ann.calls_bot(600)
    table.bo.calls_bot(640)
    table.finish_look()
    assert (table.ann.wins, table.bo.wins) == ([TEAL, RED], [PINK, RED])


@pytest.mark.parametrize(("owner", "keeper"), [("cy", 2), ("di", 1)])
def test_a_pile_too_small_to_split_goes_whole_to_its_owner_or_else_the_earliest(owner, keeper):
    table = just_flipped(RED, seats=4, **{owner: [TEAL, RED]})
    for chair, time in zip(table.chairs, [610, 600, 620], strict=False):
        chair.calls_bot(time)
    table.finish_look()
    assert (table.chairs[keeper].wins, table.piles.out_of_play) == ([TEAL, RED], ())


def test_a_jinx_splits_the_center_onto_the_top_of_each_pile():
    table = jane_again(ann=[PINK], bo=[TEAL])
    table.ann.calls("Jane", 610)
    table.bo.calls("Jane", 600)
    table.finish_look()
    assert (table.ann.wins, table.bo.wins) == ([PINK, GREEN], [TEAL, RED])


def test_a_wrong_kind_of_call_costs_the_bottom_card():
    table = jane_again(ann=[TEAL, PINK])
    table.ann.calls_bot()
    table.settle()
    assert (table.ann.wins, table.piles.out_of_play) == ([PINK], (TEAL,))


def test_an_oops_is_charged_after_the_piles_have_moved():
    table = just_flipped(RED, bo=[TEAL, RED])
    table.bo.calls("Jane", 300)
    table.cy.calls_bot(900)
    table.finish_look()
    assert (table.cy.wins, table.bo.owes) == ([TEAL, RED], 1)


@pytest.mark.parametrize(
    ("options", "kept"), [([TYPED, OWED_CARDS], [RED]), ([TYPED], [TEAL, RED])]
)
def test_an_oops_with_no_pile_is_paid_from_the_next_only_with_owed_cards(options, kept):
    table = just_flipped(GREEN, RED, options=options, bo=[TEAL, RED])
    table.cy.calls_bot()
    table.flip()
    table.cy.calls_bot()
    table.settle()
    assert (table.cy.wins, table.cy.owes) == (kept, 0)


def test_a_debt_larger_than_the_pile_won_carries_on():
    table = deal(GREEN, PURPLE, RED, bo=[RED])
    for _ in range(3):
        table.flip()
        table.cy.calls_bot()
    table.settle()
    assert (table.cy.wins, table.cy.owes) == ([], 1)


def test_a_second_call_changes_nothing():
    table = jane_again()
    table.ann.calls_bot()
    for call in (table.ann.buzzes, table.ann.calls_bot):
        with refused("You get one call on each card."):
            call()


def test_a_call_for_an_earlier_flip_changes_nothing():
    table = just_flipped(RED, GREEN, bo=[RED])
    late = actions.ThingAMaBot(table.state.race.number, 600)
    table.flip()
    with refused("That card has gone, so nothing changes."):
        table.cy.does(late)


def test_nothing_can_be_called_before_the_first_flip():
    with refused("There's no card to call yet."):
        deal(RED).bo.calls_bot()
