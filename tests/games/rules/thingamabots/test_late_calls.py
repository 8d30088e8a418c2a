"""Calls after the look, and races that are cut short."""

import pytest

from games.rules import changes
from games.rules.thingamabots import actions, events
from games.rules.thingamabots.state import Outcome
from tests.support.thingamabots import GREEN, RED, TEAL, jane_again, just_flipped

from ..refusals import refused


def unnoticed(**options):
    """Red matches Bo's pile, the look is over, and Cy has only now called."""
    table = just_flipped(RED, GREEN, bo=[TEAL, RED], **options)
    table.finish_look()
    table.cy.calls_bot(3400)
    return table


def test_a_late_call_waits_half_a_second_for_rivals():
    table = unnoticed()
    table.wait(0.499)
    table.ann.calls_bot(3200)
    table.wait(0.001)
    assert (table.ann.wins, table.cy.outcome) == ([TEAL, RED], Outcome.BEATEN)


def test_a_right_call_after_the_pile_has_gone_is_no_oops():
    table = unnoticed()
    table.wait(1)
    table.ann.calls_bot(4400)
    table.wait(0.5)
    assert (table.cy.wins, table.ann.outcome) == ([TEAL, RED], Outcome.BEATEN)


def test_a_late_call_on_a_new_bot_is_an_oops_and_the_naming_goes_on():
    table = just_flipped(RED)
    table.finish_look()
    table.bo.calls_bot(3100)
    table.wait(0.5)
    assert (table.bo.owes, table.ann.situation) == (1, "name")


def test_a_name_cannot_be_called_after_the_look():
    with refused("It's too late to say that you know this one."):
        unnoticed().ann.buzzes()


def test_a_flip_waits_for_the_rivals_of_a_late_call():
    table = unnoticed()
    table.bo.flips()
    table.wait(0.499)
    assert table.view.table.top.robot == RED
    table.wait(0.001)
    assert (table.view.table.top.robot, table.cy.wins) == (GREEN, [TEAL, RED])


def test_skipping_a_flip_that_is_waiting_for_rivals_counts_no_more_missed_turns():
    table = unnoticed()
    table.skip()
    table.skip()
    table.wait(0.5)
    assert (table.state.flips, table.cy.wins, table.bo.away) == (2, [TEAL, RED], False)


def test_skipping_a_look_twice_is_told_once():
    table = just_flipped(RED, cy=[TEAL, RED])
    table.ann.calls_bot(600)
    skip = changes.Skip(table.game.wait(table.state).name, by_host=True)
    table.apply(skip)
    once = table.state

    table.apply(skip)

    assert table.state == once


def test_skipping_a_flip_that_is_already_waiting_for_rivals_changes_nothing():
    table = unnoticed()
    table.bo.flips()
    waiting = table.state

    table.skip()

    assert table.state == waiting


def test_a_late_call_still_waits_for_rivals_when_the_last_answer_comes_in():
    table = just_flipped(RED, bo=[TEAL, RED])
    table.ann.buzzes()
    table.wait(5)
    table.cy.calls_bot(4950)
    table.ann.types("Fido")
    table.wait(0.3)
    table.bo.calls_bot(4850)
    table.wait(0.2)
    assert (table.bo.wins, table.cy.outcome) == ([TEAL, RED], Outcome.BEATEN)


def test_a_late_call_is_not_settled_while_someone_is_typing():
    table = jane_again()
    table.ann.buzzes()
    table.wait(4)
    table.bo.calls_bot(4000)
    table.wait(2)
    table.ann.types("Jane")
    assert (table.ann.outcome, table.bo.outcome) == (Outcome.WON, Outcome.OOPS)


def test_the_end_of_the_game_waits_for_the_rivals_of_a_late_call():
    table = just_flipped(RED, ends=True, bo=[TEAL, RED])
    table.wait(5.9)
    table.cy.calls_bot(5850)
    table.wait(0.3)
    table.ann.calls_bot(5750)
    table.wait(0.2)
    assert table.result.firsts == (0,)


def test_skipping_to_the_end_of_the_game_settles_a_late_call():
    table = just_flipped(RED, ends=True, bo=[TEAL, RED])
    table.finish_look()
    table.cy.calls_bot(3100)
    table.skip()
    assert table.result.firsts == (2,)


def test_a_late_race_cut_by_a_restart_is_run_again_before_the_next_flip():
    table = unnoticed()
    table.bo.flips()
    table.restart_server()
    assert (table.state.flips, table.cy.wins, table.seconds_left) == (1, [], 15)
    table.cy.calls_bot(700)
    table.ann.calls_bot(500)
    table.wait(0.5)
    assert table.ann.wins == [TEAL, RED]


def test_a_late_slip_cut_by_a_restart_is_no_oops():
    table = just_flipped(RED)
    table.finish_look()
    table.bo.calls_bot(3100)
    table.restart_server()
    table.settle()
    assert (table.bo.owes, table.told(events.Rerun)) == (0, [events.Rerun()])


@pytest.mark.parametrize("seconds", [1, 5])
def test_a_race_cut_by_a_restart_is_run_again_with_no_oops(seconds):
    table = jane_again()
    table.ann.buzzes(300)
    stale = actions.KnowIt(table.state.race.number, 200)
    table.wait(seconds)
    table.restart_server()
    assert table.ann.situation == "again"
    with refused("Wait for the race to start again."):
        table.bo.buzzes(200)
    table.wait(5)
    assert (table.ann.situation, table.seconds_left) == ("look", 3)
    with refused("That card has gone, so nothing changes."):
        table.bo.does(stale)
    table.ann.calls("Fido", 300)
    table.bo.calls("Jane")
    table.finish_look()
    assert (table.ann.outcome, table.ann.owes) == (Outcome.FORGIVEN, 0)
    assert table.bo.wins == [RED, GREEN, RED]


def test_a_hint_cut_by_a_restart_is_run_again_for_all_who_were_not_wrong():
    table = jane_again()
    table.cy.calls("Fido")
    table.finish_look()
    table.ann.calls("Jane", 3200)
    table.bo.buzzes(3400)
    table.restart_server()
    table.wait(5)
    assert [chair.situation for chair in table.chairs] == ["hint", "hint", "await_hint"]
    table.ann.calls("Jane", 500)
    table.bo.calls("Jane", 700)
    assert (table.ann.outcome, table.cy.outcome) == (Outcome.WON, Outcome.FORGIVEN)


def test_a_restart_leaves_a_settled_race_alone():
    table = unnoticed()
    table.wait(5)
    table.restart_server()
    assert (table.cy.outcome, table.seconds_left, table.told(events.Rerun)) == (Outcome.WON, 15, [])


def test_a_steal_called_as_the_look_closes_still_waits_for_rivals():
    table = just_flipped(RED, cy=[TEAL, RED])
    table.wait(2.95)
    table.ann.calls_bot(2940)
    table.wait(0.1)
    table.bo.calls_bot(2910)
    table.wait(0.5)
    assert (table.ann.outcome, table.bo.outcome) == (Outcome.WON, Outcome.WON)


def test_skipping_the_look_after_a_call_still_waits_for_a_slower_line():
    table = just_flipped(RED, cy=[TEAL, RED])
    table.wait(0.6)
    table.ann.calls_bot(600)
    for _ in range(2):
        table.apply(changes.Skip(table.game.wait(table.state).name, by_host=True))
    table.wait(0.15)
    table.bo.calls_bot(450)
    table.wait(0.5)
    assert table.bo.wins == [TEAL, RED]


def test_a_pause_waits_for_a_late_race_and_holds_back_the_next_flip():
    table = unnoticed()
    table.bo.flips()

    table.apply(changes.Pause())
    table.wait(60)

    assert (table.state.flips, table.cy.wins, table.state.paused) == (1, [TEAL, RED], True)
    table.apply(changes.Resume(by_host=True))
    table.bo.flips()
    assert table.state.flips == 2
