"""When a player counts as away, and what the table does without them."""

from games.rules.events import CameBack, WentAway
from games.rules.pace import Pace
from tests.support.thingthing import deal_usual, old_stories


def with_ann_away(seats=3, **options):
    """It is Bo's turn."""
    table = deal_usual(seats, **options)
    table.ann.disconnects()
    table.skip()
    return table


def test_a_player_is_away_after_missing_two_of_their_own_turns_in_a_row():
    table = deal_usual(2)
    table.run_out_the_clock()
    table.bo.passes()
    assert not table.ann.shown.away

    table.run_out_the_clock()

    assert table.ann.shown.away


def test_a_turn_taken_between_two_missed_ones_keeps_a_player_present():
    table = deal_usual(2)
    table.run_out_the_clock()
    table.everyone_passes(turns=3)
    table.run_out_the_clock()
    table.bo.passes()
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.finish_turn()
    table.bo.passes()

    table.run_out_the_clock()

    assert table.told(WentAway) == []


def test_a_player_is_away_after_missing_one_turn_while_disconnected():
    table = deal_usual()
    table.ann.disconnects()
    assert (table.ann.shown.away, table.seconds_left) == (False, 90)

    table.run_out_the_clock()

    assert table.told(WentAway) == [WentAway(table.ann.seat)]


def test_a_skipped_declare_is_a_missed_turn():
    table = deal_usual(2)
    table.skip()
    table.bo.passes()

    table.skip()

    assert table.ann.shown.away


def test_the_automatic_pass_with_one_card_is_no_missed_turn():
    table = deal_usual(ann=["Apple"])
    table.ann.disconnects()

    table.run_out_the_clock()

    assert (table.whose_turn, table.ann.shown.away) == ("bo", False)


def test_silence_while_adding_or_judging_never_counts():
    table = old_stories()
    table.cy.disconnects()
    table.bo.challenges("Apple")
    table.finish_turn()
    table.bo.declares("monsters", "Dragon", "Giant Crab")

    table.finish_turn()

    assert table.told(WentAway) == []
    assert (table.whose_turn, table.seconds_left) == ("cy", 90)


def test_a_player_who_has_had_nothing_to_do_for_ten_minutes_is_not_away():
    table = deal_usual(pace=Pace.NO_TIMERS)
    table.bo.disconnects()
    table.wait(10 * 60)

    table.ann.declares("things in old stories", "Apple", "Moses")

    assert table.awaited == ["bo", "cy"]
    assert table.told(WentAway) == []


def test_an_away_players_turn_is_passed_after_two_seconds():
    table = with_ann_away()
    table.everyone_passes(turns=2)

    table.wait(2)

    assert table.ann.hand[-2:] == ["Spare 1", "Spare 4"]
    assert (table.whose_turn, table.seconds_left) == ("bo", 90)


def test_nobody_waits_for_an_away_player_to_add():
    table = with_ann_away()
    table.bo.declares("monsters", "Dragon", "Giant Crab")
    assert table.awaited == ["cy"]

    table.cy.is_done()

    assert table.whose_turn == "cy"


def test_an_away_player_does_not_judge():
    table = with_ann_away()
    table.bo.declares("monsters", "Dragon", "Giant Crab")

    table.cy.challenges("Giant Crab")

    assert (table.awaited, table.seconds_left) == ([], 6)


def test_a_computer_player_judges_when_the_only_person_who_could_is_away():
    table = with_ann_away(4, computers=["di"])
    table.bo.declares("monsters", "Dragon", "Giant Crab")

    table.cy.challenges("Giant Crab")

    assert table.awaited == ["di"]


def test_any_action_brings_a_player_back():
    table = with_ann_away()
    table.bo.declares("monsters", "Dragon", "Giant Crab")
    table.cy.challenges("Giant Crab")

    table.ann.says_it_fits()

    assert table.told(CameBack) == [CameBack(table.ann.seat)]
    assert (table.hearing, table.awaited) == (None, ["ann", "cy"])


def test_a_reconnect_brings_a_player_back_with_time_for_their_turn():
    table = with_ann_away()
    table.everyone_passes(turns=2)
    table.wait(1)

    table.ann.connects()

    assert (table.ann.shown.away, table.seconds_left) == (False, 89)


def test_a_player_who_came_back_can_miss_one_turn_again():
    table = deal_usual(2)
    for _ in range(2):
        table.run_out_the_clock()
        table.bo.passes()
    table.ann.connects()

    table.run_out_the_clock()

    assert (table.whose_turn, table.ann.shown.away) == ("bo", False)
