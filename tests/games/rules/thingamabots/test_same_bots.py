"""Typing a Same-bot's name, the hint, and Duh piles."""

import pytest

from games.rules.thingamabots import events
from games.rules.thingamabots.options import SAME_NAME, TYPED
from games.rules.thingamabots.state import Outcome
from tests.support.thingamabots import GREEN, PINK, RED, TEAL, deal, jane_again, just_flipped

from ..refusals import refused


def test_the_right_name_puts_the_center_on_top_of_the_wins_pile():
    table = jane_again(bo=[PINK])
    table.bo.calls("jnae!")
    table.finish_look()
    assert (table.bo.wins, table.piles.center) == ([PINK, RED, GREEN, RED], ())


def test_the_earliest_right_call_wins_whoever_arrives_or_types_first():
    table = jane_again()
    table.ann.calls("Jane", 700)
    table.bo.buzzes(600)
    table.wait(12)
    table.bo.types("Jane")
    assert [(c.seat, c.time, c.behind, c.outcome) for c in table.view.table.calls] == [
        (1, 600, None, Outcome.WON),
        (0, 700, 100, Outcome.BEATEN),
    ]
    assert table.told(events.Won) == [events.Won((1,), 3, margin=100)]
    assert table.ann.owes == 0


@pytest.mark.parametrize("answer", ["Fido", "", None])
def test_buzzing_at_once_is_a_risk(answer):
    table = jane_again(ann=[TEAL, PINK])
    table.ann.buzzes(120)
    table.bo.calls("Jane", 2000)
    if answer is not None:
        table.ann.types(answer)
    table.settle()
    assert (table.ann.wins, table.bo.wins) == ([PINK], [RED, GREEN, RED])


def test_strasse_in_capitals_answers_its_german_spelling():
    table = deal(RED, RED)
    table.introduce("Straße")
    table.flip()
    table.cy.calls("STRASSE")
    table.settle()
    assert table.cy.wins == [RED, RED]


def test_an_answer_closer_to_another_live_name_is_wrong():
    table = deal(RED, GREEN, RED)
    table.introduce("Marina", "Martins x")
    table.flip()
    table.ann.calls("Martins")
    table.settle()
    assert table.ann.outcome is Outcome.OOPS


def test_the_box_stays_open_fifteen_seconds_whatever_the_card_is():
    table = just_flipped(RED)
    table.bo.buzzes()
    assert table.bo.view.actions.phone.say_by == 15_000
    table.wait(15.5)
    assert (table.ann.situation, table.bo.situation) == ("await_answers", "type")


def test_a_caller_types_one_answer():
    table = jane_again()
    table.ann.calls("Fido")
    for chair in (table.ann, table.bo):
        with refused("You have no answer to type just now."):
            chair.types("Jane")


def test_the_result_shows_the_real_name_and_every_guess_until_the_next_flip():
    table = jane_again()
    table.ann.calls("Fido", 500)
    table.bo.calls("Jame")
    assert not table.shows("Fido")
    table.finish_look()
    assert table.view.table.name == "Jane"
    assert [call.guess for call in table.view.table.calls] == ["Fido", "Jame"]
    assert table.seconds_left == 3
    table.flip()
    assert not table.shows("Jane")


def test_a_guess_on_any_other_card_is_not_shown():
    table = deal(RED, GREEN)
    table.introduce("Jane")
    table.flip()
    table.ann.calls("Jane")
    table.finish_look()
    assert table.ann.outcome is Outcome.OOPS
    assert not table.shows("Jane")


def test_those_who_have_not_tried_get_the_hint():
    table = jane_again()
    table.ann.calls("Fido")
    table.finish_look()
    assert (table.ann.situation, table.bo.situation) == ("await_hint", "hint")
    assert not table.shows("Jane")
    table.wait(7.9)
    table.bo.calls("Jane", 10_900)
    table.settle()
    assert (table.bo.wins, table.ann.owes) == ([RED, GREEN, RED], 1)


def test_a_call_during_the_hint_waits_for_rivals():
    table = jane_again()
    table.finish_look()
    table.ann.calls("Jane", 3400)
    table.wait(0.499)
    table.bo.calls("Jane", 3200)
    table.wait(0.001)
    assert (table.ann.outcome, table.bo.outcome) == (Outcome.BEATEN, Outcome.WON)


def test_the_hints_clock_stops_for_an_answer_and_runs_on_after_a_wrong_one():
    table = jane_again()
    table.finish_look()
    table.wait(2)
    table.ann.buzzes(5000)
    table.wait(10)
    table.ann.types("Fido")
    assert table.bo.situation == "hint"
    assert table.game.wait(table.state).ends - table.now == 5500


def test_a_forgotten_name_makes_a_duh_pile_and_is_revealed():
    table = jane_again()
    table.wait(3 + 8.5)
    assert (table.piles.duh, table.piles.center) == (((RED, GREEN, RED),), ())
    assert table.view.table.name == "Jane"


def test_there_is_no_hint_when_everyone_has_tried():
    table = jane_again()
    for chair in table.chairs:
        chair.calls("Fido")
    assert table.told(events.Duh) == [events.Duh(3)]
    assert table.piles.owed == (1, 1, 1)


def test_there_can_be_several_duh_piles_and_each_is_won_by_its_top_card():
    table = jane_again(RED, duh=[[TEAL, PINK]])
    table.flip()
    assert len(table.piles.duh) == 2
    table.bo.calls_bot()
    table.settle()
    assert (table.bo.wins, table.piles.duh) == ([RED, GREEN, RED], ((TEAL, PINK),))


def test_a_name_lasts_all_game_in_the_same_name_game_but_needs_a_match_in_the_center():
    table = jane_again(GREEN, GREEN, options=[TYPED, SAME_NAME])
    table.ann.calls("Jane")
    table.flip()
    table.bo.calls("Billy")
    table.finish_look()
    assert (table.bo.outcome, table.bo.situation) == (Outcome.OOPS, "flip")
    assert not table.shows("Billy")
    table.flip()
    table.cy.calls("Billy")
    table.settle()
    assert table.cy.wins == [GREEN, GREEN]


def test_a_robot_on_a_pile_is_still_a_thing_a_ma_bot_in_the_same_name_game():
    table = jane_again(RED, options=[TYPED, SAME_NAME])
    table.ann.calls("Jane")
    table.flip()
    table.ann.calls("Jane", 300)
    table.bo.calls_bot()
    table.settle()
    assert (table.ann.outcome, table.bo.wins) == (Outcome.OOPS, [RED, GREEN, RED])
