"""What the table is told once a card is settled, and what can no longer be called."""

import pytest

from games.rules.thingamabots import events
from games.rules.thingamabots.calls import ROUND_OVER
from games.rules.thingamabots.events import Slip
from games.rules.thingamabots.options import ALOUD, ONE_SCREEN, SAME_NAME, TYPED
from games.rules.thingamabots.state import Outcome
from tests.support.thingamabots import GREEN, PINK, RED, TEAL, deal, jane_again, just_flipped

from ..refusals import refused


def slips(table):
    """As the log has them, which must be as the verdict has them."""
    told = [oops.slip for oops in table.told(events.Oops)]
    assert told == [call.slip for call in table.view.table.calls if call.slip]
    return told


@pytest.mark.parametrize("won", [True, False], ids=["won", "duh"])
def test_once_a_round_is_over_a_tap_costs_nothing(won):
    table = jane_again(cy=[TEAL, PINK])
    if won:
        table.ann.calls("Jane")
    table.settle()

    assert not table.cy.view.actions.phone.may_call_bot
    with refused(ROUND_OVER):
        table.cy.calls_bot()


def test_at_one_screen_only_a_slip_can_be_marked_once_a_round_is_over():
    table = jane_again(options=[ONE_SCREEN], cy=[TEAL, PINK])
    table.shout("name", table.ann)

    for call in ("name", "bot"):
        with refused(ROUND_OVER):
            table.shout(call, table.cy)
    table.shout("oops", table.cy)

    assert table.cy.wins == [PINK]


def test_a_pile_that_has_been_stolen_is_no_longer_on_offer():
    table = just_flipped(RED, bo=[TEAL, RED])
    table.cy.calls_bot()
    table.finish_look()

    assert not table.ann.view.actions.phone.may_call_bot


@pytest.mark.parametrize(("guess", "slip"), [("Fido", Slip.WRONG_ANSWER), (" ", Slip.NO_ANSWER)])
def test_an_oops_on_a_same_bot_says_why(guess, slip):
    table = jane_again()
    table.ann.calls(guess)
    table.bo.calls_bot(700)
    table.settle()

    assert slips(table) == [slip, Slip.NO_PILE]


def test_an_answer_that_is_judged_wrong_is_not_taken_for_silence():
    table = jane_again(options=[ALOUD])
    table.ann.buzzes()
    table.finish_look()
    table.bo.judges(table.ann, right=False)
    table.settle()

    assert slips(table) == [Slip.WRONG_ANSWER]


def test_an_oops_on_a_new_bot_says_why():
    table = just_flipped(RED)
    table.bo.calls("Fido")
    table.finish_look()

    assert slips(table) == [Slip.NEW_BOT]


def test_an_oops_tells_of_a_matching_pile_only_once_it_has_been_taken():
    unnoticed, taken = (just_flipped(RED, bo=[TEAL, RED]) for _ in range(2))
    old_friend = deal(RED, GREEN, GREEN, RED, options=[TYPED, SAME_NAME])
    old_friend.introduce("Jane", "Billy")
    old_friend.flip()
    old_friend.flip()
    taken.cy.calls_bot()

    for table in (unnoticed, old_friend, taken):
        table.ann.calls("Jane")
        table.finish_look()

    assert slips(unnoticed) == slips(old_friend) == [Slip.NO_SAME_BOT]
    assert slips(taken) == [Slip.ON_A_PILE]


def test_at_one_screen_an_oops_does_not_tell_the_others_what_to_shout():
    new, stealable = (just_flipped(RED, options=[ONE_SCREEN], cy=[top]) for top in (TEAL, RED))
    same = jane_again(options=[ONE_SCREEN])

    for table in (new, stealable, same):
        table.shout("oops", table.ann)
    for table in (new, stealable):
        table.shout("name", table.bo)

    assert slips(new) == slips(stealable) == [Slip.RULED, Slip.NO_SAME_BOT]
    assert slips(same) == [Slip.RULED]


def test_the_verdict_says_who_got_how_many_cards_and_from_whom():
    table = just_flipped(RED, seats=4, bo=[TEAL, PINK, RED], duh=[[GREEN, RED]])
    table.ann.calls_bot(500)
    table.di.calls("Fido")
    table.finish_look()

    shown = table.view.table
    assert [(call.cards, call.kept) for call in shown.calls] == [(5, False), (0, False)]
    assert [pile.stamp for pile in shown.piles] == ["won", "robbed", None, "oops"]


def test_an_owner_who_is_quickest_keeps_their_pile_and_is_not_robbed():
    table = just_flipped(RED, bo=[TEAL, RED])
    table.bo.calls_bot()
    table.finish_look()

    [call] = table.view.table.calls
    assert (call.outcome, call.cards, call.kept) == (Outcome.WON, 2, True)
    assert table.view.table.piles[1].stamp == "won"


def test_those_who_are_answering_are_shown_after_the_look_and_not_by_speed():
    table = jane_again()
    table.cy.buzzes(400)
    table.ann.buzzes(900)
    assert table.view.table.answering == ()

    table.finish_look()

    assert table.view.table.answering == (0, 2)


def test_aloud_says_that_the_round_is_over_until_the_next_flip():
    table = jane_again(options=[ALOUD])
    table.ann.buzzes()
    table.finish_look()
    assert not table.view.status.round_over

    table.bo.judges(table.ann, right=True)
    assert (table.ann.situation, table.ann.view.status.round_over) == ("flip", True)

    table.flip()
    assert not table.view.status.round_over


def test_a_race_that_is_run_again_empties_a_guess_but_not_a_new_name():
    guessing, naming = jane_again(), just_flipped(RED)
    guessing.ann.buzzes()
    naming.finish_look()
    naming.bo.calls_bot(3100)

    def emptied(table):
        before = table.ann.view.actions.phone.field
        table.restart_server()
        assert table.told(events.Rerun)
        return table.ann.view.actions.phone.field != before

    assert (emptied(guessing), emptied(naming)) == (True, False)
