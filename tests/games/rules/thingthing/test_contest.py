"""A game counts only if it was contested."""

from games.rules import changes
from games.rules.events import EarnedBlank, WentOut
from tests.support.thingthing import deal, deal_usual, old_stories

LAST_THREE = ["Apple", "Moses", "Napoleon"]


def is_abandoned(table):
    prizes = table.told(WentOut) + table.told(EarnedBlank)
    return (table.result.abandoned, table.places, table.loser, prizes) == (True, [], None, [])


def plays_out(table):
    table.ann.declares("things in old stories", *table.ann.hand)
    table.finish_turn()


def test_removing_the_others_wins_nothing():
    table = deal_usual()
    table.everyone_passes(3)

    table.bo.is_removed()
    table.cy.is_removed()

    assert is_abandoned(table)


def test_removing_the_only_rival_wins_nothing_against_a_computer_either():
    table = deal_usual(computers=["cy"])
    table.everyone_passes(3)
    table.bo.is_removed()

    plays_out(table)

    assert is_abandoned(table)


def test_skipping_absent_friends_while_alone_wins_nothing():
    table = deal_usual()
    plays_out(table)

    while not table.result:
        table.skip()

    assert is_abandoned(table)


def test_going_out_alone_counts_once_someone_else_plays_on():
    table = old_stories(ann=LAST_THREE)
    table.bo.disconnects()
    table.finish_turn()
    assert table.told(EarnedBlank) == []

    table.bo.connects()
    table.bo.passes()

    assert table.told(WentOut) == [WentOut(table.ann.seat, place=1)]
    assert table.told(EarnedBlank) == [EarnedBlank(table.ann.seat)]


def test_going_out_alone_keeps_no_place_if_the_game_is_ended_early():
    table = deal_usual()
    plays_out(table)

    table.apply(changes.Abandon())

    assert is_abandoned(table)


def misses(turns):
    """Bo makes a move, his phone locks, and Ann goes out after he has missed so many turns."""
    table = deal_usual(2)
    table.everyone_passes(2)
    table.bo.disconnects()
    for _ in range(turns):
        table.ann.passes()
        table.skip()
    plays_out(table)
    return table


def test_a_locked_phone_alone_never_abandons_a_game():
    assert (misses(1).winners, misses(1).loser) == (["ann"], "bo")


def test_two_rounds_without_a_rivals_move_do():
    assert is_abandoned(misses(2))


def test_it_counts_if_someone_had_gone_out_before():
    table = old_stories(ann=LAST_THREE)
    table.bo.is_done()
    table.finish_turn()

    while not table.result:
        table.skip()

    assert (table.result.abandoned, table.winners) == (False, ["ann"])


def test_it_counts_if_someone_left_by_choice_who_ranks_last():
    table = deal_usual()
    table.cy.is_removed()

    table.bo.leaves()

    assert (table.places, table.loser) == (["ann", "bo"], "bo")
    assert table.told(EarnedBlank) == [EarnedBlank(table.ann.seat)]


def test_leaving_a_table_that_has_a_computer_is_no_way_out_of_last_place():
    table = deal_usual(computers=["cy"])
    table.bo.leaves()

    plays_out(table)

    assert table.places == ["ann", "cy", "bo"]


def test_practice_needs_no_rival():
    table = deal(ann=LAST_THREE, bo=["Sock", "Tuba"], computers=["bo"])

    plays_out(table)

    assert (table.winners, table.loser) == (["ann"], "bo")


def test_seats_that_have_been_emptied_do_not_make_the_rounds_longer():
    table = deal_usual(4)
    table.everyone_passes(2)
    table.cy.is_removed()
    table.di.is_removed()
    for _ in range(2):
        table.ann.passes()
        table.skip()

    plays_out(table)

    assert is_abandoned(table)
