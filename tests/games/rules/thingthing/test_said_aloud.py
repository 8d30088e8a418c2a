"""Thing Thing for one room, where categories and arguments are spoken."""

import msgspec
import pytest

from games.errors import Refused
from games.rules.pace import Pace
from games.rules.thingthing.events import Adjusted, Declared
from games.rules.thingthing.game import ThingThing
from games.rules.thingthing.options import SAID_ALOUD
from games.rules.thingthing.state import Turn
from tests.support.thingthing import CATEGORY, deal_usual


def aloud(seats=3, category="", **options):
    """Ann has played three cards."""
    table = deal_usual(seats, options=[SAID_ALOUD], **options)
    table.ann.declares(category, "Apple", "Moses", "Napoleon")
    return table


@pytest.mark.parametrize("nothing", ["", " \n"])
def test_playing_cards_needs_no_typing(nothing):
    table = aloud(category=nothing)

    assert table.told(Declared) == [Declared(0, (0, 1, 2), "", spoken=True)]
    assert (table.view.table.category, table.view.table.spoken) == ("", True)
    table.bo.adds("Dragon")
    table.finish_turn()
    assert table.view.table.last_play.spoken
    assert not table.view.table.spoken


def test_without_the_option_a_category_must_be_typed():
    with pytest.raises(Refused, match="Type a category first"):
        deal_usual().ann.declares("", "Apple", "Moses")


def test_typing_a_category_stays_possible():
    table = aloud(category="old  things")

    assert table.told(Declared) == [Declared(0, (0, 1, 2), "old things")]
    assert (table.view.table.category, table.view.table.spoken) == ("old things", False)
    with pytest.raises(Refused, match="120 characters"):
        aloud(category="x" * 121)


def test_the_restrictions_are_the_tables_to_judge():
    table = aloud(category="an apple, and words with two vowels")

    assert not table.ann.shown.spelled
    assert not table.ann.view.actions.may_spell
    table.bo.challenges(CATEGORY)
    table.cy.says_it_doesnt()
    table.run_out_the_clock()
    assert table.view.table.last_play.sent_back


def test_adjusting_needs_no_typing_and_keeps_its_limit():
    table = aloud()
    for _ in range(3):
        table.bo.challenges("Apple")
        table.ann.holds()
        table.ann.adjusts("")

    assert table.told(Adjusted) == [Adjusted(0, "", spoken=True)] * 3
    table.bo.challenges("Apple")
    with pytest.raises(Refused, match="three times"):
        table.ann.adjusts("")


def test_an_added_card_may_fit_an_earlier_wording_whether_spoken_or_typed():
    table = aloud()
    table.bo.adds("Dragon")
    for wording in ("old things", ""):
        table.cy.challenges("Apple")
        table.ann.adjusts(wording)
    table.cy.challenges("Dragon")

    shown = table.view.table
    assert (shown.earlier_wordings, shown.earlier_spoken) == (("old things",), True)


def test_reasons_and_pleas_are_not_typed():
    table = aloud()
    with pytest.raises(Refused, match="argue out loud"):
        table.bo.challenges("Apple", reason="Too fresh")
    table.bo.challenges("Apple")

    assert not table.ann.view.prompt.may_plead
    assert table.ann.view.status.situation == "defend"
    ann = table.ann
    for types in (ann.begins_to_type, ann.declines, ann.begins_a_reason, lambda: ann.pleads("Oh")):
        with pytest.raises(Refused, match="argue out loud"):
            types()


def test_a_verdict_waits_for_no_plea():
    table = aloud()
    table.bo.adds("Dragon")
    table.ann.challenges("Dragon")
    table.cy.says_it_doesnt()

    assert "Dragon" in table.bo.hand


def test_the_current_player_keeps_their_time_to_reach_adjust():
    table = aloud()
    table.bo.challenges("Apple")
    table.cy.says_it_doesnt()

    assert (table.seconds_left, table.ann.view.status.situation) == (6, "standing")


@pytest.mark.parametrize(("pace", "seconds"), [(Pace.STANDARD, 60), (Pace.NO_TIMERS, None)])
def test_with_no_judge_the_two_have_time_to_talk(pace, seconds):
    table = aloud(2, pace=pace)
    table.bo.challenges("Apple")

    assert table.seconds_left == seconds
    assert [each.view.status.situation for each in (table.ann, table.bo)] == ["defend", "talking"]
    table.wait(59)
    table.bo.withdraws()
    assert "Apple" in table.cards


def test_with_no_timers_skip_ends_a_talk_in_which_neither_gives_way():
    table = aloud(2, pace=Pace.NO_TIMERS)
    table.bo.challenges("Apple")
    table.skip()

    assert "Apple" in table.ann.hand


def test_the_talk_ends_once_the_watchers_have_decided():
    table = aloud(2)
    table.is_watched()
    table.bo.challenges("Apple")
    table.wait(20)
    table.watcher_votes(1, False, of=1)

    assert "Apple" in table.ann.hand


def test_nobody_waits_to_hear_from_an_owner_who_is_away():
    table = aloud(2, pace=Pace.NO_TIMERS)
    table.state = msgspec.structs.replace(table.state, away=frozenset([0]))
    table.bo.challenges("Apple")

    assert table.seconds_left == 6


@pytest.mark.parametrize("category", ["", "old things"])
def test_a_spoken_category_is_told_from_a_redacted_one(category):
    table = aloud(category=category)
    state = ThingThing.redact_state(table.state, 0)
    told = [ThingThing.redact_told(state, 0, event, None) for event in table.events]

    [line] = ThingThing.lines(told)
    assert table.game.on_show(state) == (line,)
    assert (line.text, line.is_redacted) == ("", bool(category))
    assert table.game.view(state, frozenset()).table.spoken == (not category)


def test_an_empty_category_that_was_stored_before_the_option_is_still_a_removed_one():
    turn = msgspec.json.decode('{"number":1,"player":0,"since":0,"wordings":[""]}', type=Turn)

    assert not turn.is_spoken
