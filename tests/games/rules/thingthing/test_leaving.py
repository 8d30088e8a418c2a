"""Leaving, being removed, and arriving late."""

from games.rules.events import WentOut
from games.rules.pace import SECOND
from games.rules.thingthing.events import Discarded
from tests.support.thingthing import deal_usual, old_stories

from ..refusals import refused

LAST_THREE = ["Apple", "Moses", "Napoleon"]


def test_a_leavers_hand_and_table_cards_are_discarded():
    table = old_stories(bo=["Dragon", "Boredom"])
    table.bo.adds("Dragon")

    table.bo.leaves()

    assert sorted(table.discards) == ["Boredom", "Dragon"]
    assert (table.cards, table.awaited) == (["Apple", "Moses", "Napoleon"], ["cy"])


def test_the_current_player_does_not_draw_for_a_leavers_card():
    table = old_stories()
    table.bo.adds("Dragon")
    table.bo.leaves()

    table.finish_turn()

    assert (table.ann.hand, table.whose_turn) == (["DVD", "Scissors"], "cy")


def test_when_the_current_player_leaves_the_other_cards_go_back():
    table = old_stories()
    table.cy.adds("Troll")
    table.bo.challenges("Troll")
    table.wait(10)

    table.ann.leaves()

    assert "Troll" in table.cy.hand
    assert sorted(table.discards) == ["Apple", "DVD", "Moses", "Napoleon", "Scissors"]
    assert (table.whose_turn, table.hearing, table.seconds_left) == ("bo", None, 90)


def test_challenges_by_a_leaver_or_to_their_cards_are_dropped():
    table = old_stories(4)
    table.bo.adds("Dragon")
    table.bo.challenges("Apple")
    table.cy.challenges("Dragon")
    table.di.challenges("Moses")
    table.wait(10)

    table.bo.leaves()

    assert (table.hearing, table.seconds_left) == (("di", "Moses"), 60)


def test_nobody_waits_for_a_judge_who_has_left():
    table = old_stories(cy=[])
    table.bo.challenges("Apple")
    table.wait(10)

    table.cy.leaves()

    assert "Apple" in table.ann.hand


def test_a_leaver_only_watches_and_cannot_leave_twice():
    table = old_stories()
    table.bo.leaves()

    assert table.bo.view == table.view
    with refused("You're watching this game, and can play in the next one."):
        table.bo.challenges("Apple")
    with refused("That player has already left the game."):
        table.bo.is_removed()


def test_if_one_player_is_left_in_they_go_out_and_the_leaver_is_the_loser():
    table = deal_usual(cy=[])

    table.ann.leaves()

    assert table.told(WentOut) == [WentOut(table.bo.seat, place=2)]
    assert (table.places, table.winners, table.loser) == (["cy", "bo", "ann"], ["cy", "bo"], "ann")


def test_after_a_removal_that_ends_the_game_nobody_is_the_loser():
    table = deal_usual(cy=[])

    table.ann.is_removed()

    assert (table.places, table.winners, table.loser) == (["cy", "bo"], ["cy", "bo"], None)


def test_a_leaver_who_does_not_end_the_game_ranks_last_but_is_not_the_loser():
    table = old_stories(4, ann=LAST_THREE)
    table.di.leaves()
    table.bo.leaves()
    table.cy.is_done()

    table.finish_turn()

    assert table.places == ["ann", "cy", "bo", "di"]
    assert (table.winners, table.loser) == (["ann"], "cy")


def test_a_player_whom_the_host_removes_is_not_ranked():
    table = old_stories(ann=LAST_THREE)
    table.cy.is_done()
    table.bo.is_removed()

    table.finish_turn()

    assert (table.places, table.loser) == (["ann", "cy"], "cy")


def test_a_player_who_was_already_out_keeps_their_place():
    table = old_stories(4, ann=LAST_THREE, cy=[], di=[])
    table.cy.leaves()
    table.di.is_removed()

    table.finish_turn()

    assert table.places == ["cy", "di", "ann", "bo"]
    assert table.winners == ["cy", "di", "ann"]


def test_a_turn_is_scored_once_when_a_player_leaves_just_before_it_is_scored():
    table = old_stories(4)
    table.cy.adds("Troll")
    table.now += 30 * SECOND

    table.bo.leaves()
    table.take(table.game.expire(table.state, table.now))

    assert len(table.told(Discarded)) == 1
    assert (table.ann.hand, table.whose_turn) == (["DVD", "Scissors", "Spare 1"], "cy")


def test_a_turn_is_scored_once_when_a_player_leaves_just_after_it_is_scored():
    table = old_stories(4)
    table.cy.adds("Troll")
    table.wait(30)

    table.bo.leaves()

    assert len(table.told(Discarded)) == 1
    assert (table.ann.hand, table.whose_turn) == (["DVD", "Scissors", "Spare 1"], "cy")


def test_a_game_ends_once_when_a_player_leaves_in_the_instant_of_its_last_turn():
    table = old_stories(2, ann=LAST_THREE)
    table.now += 30 * SECOND

    table.bo.leaves()
    table.take(table.game.expire(table.state, table.now))

    assert table.told(WentOut) == [WentOut(table.ann.seat, place=1)]
    assert (table.places, table.loser) == (["ann", "bo"], "bo")


def test_a_newcomer_is_dealt_seven_cards_and_joins_in_at_once():
    table = old_stories(2)

    table.deal_in("cy")

    assert table.cy.hand == [f"Spare {number}" for number in range(1, 8)]
    assert table.awaited == ["bo", "cy"]
    table.finish_turn()
    table.bo.passes()
    assert table.whose_turn == "cy"


def test_nobody_is_dealt_in_once_someone_has_gone_out():
    with refused("Someone has already gone out, so it's too late to be dealt in."):
        deal_usual(cy=[]).deal_in("di")


def test_nobody_is_dealt_a_short_hand():
    table = deal_usual()
    table.stack(draw_pile=[f"Spare {number}" for number in range(1, 7)])

    with refused("There aren't enough cards left to deal another hand."):
        table.deal_in("di")


def test_nobody_is_dealt_into_an_eleventh_seat():
    table = deal_usual(4)
    for name in ["ed", "flo", "gus", "hal", "ivy", "jo"]:
        table.deal_in(name)

    with refused("All 10 seats are taken."):
        table.deal_in("kit")
