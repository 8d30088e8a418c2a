"""Adding cards to someone else's category, and the Add clock."""

import pytest

from games.rules.thingthing import actions
from tests.support.thingthing import deal, deal_usual, old_stories

from ..refusals import refused


def test_the_others_add_in_any_order_and_as_often_as_they_like():
    table = old_stories()

    table.cy.adds("Troll")
    table.bo.adds("Dragon", "Giant Crab")
    table.cy.adds("Kettle")

    assert table.cards[3:] == ["Troll", "Dragon", "Giant Crab", "Kettle"]
    assert table.bo.hand == ["Boredom", "Traffic Jam"]


def test_five_cards_added_in_the_same_instant_all_count():
    adders = {
        name: [f"{name}'s Dragon", f"{name}'s Sock"] for name in ["bo", "cy", "di", "ed", "flo"]
    }
    table = deal(ann=["Apple", "Moses"], **adders)
    table.ann.declares("things in old stories", "Apple", "Moses")
    turn = table.view.table.turn

    for name, hand in adders.items():
        getattr(table, name).does(actions.Add, turn=turn, cards=table.ids(hand[:1]))
    table.finish_turn()

    assert table.discards[2:] == [hand[0] for hand in adders.values()]
    assert len(table.ann.hand) == 5


def test_the_current_player_cannot_add():
    with refused("You can't add to your own category."):
        old_stories().ann.adds("DVD")


def test_nobody_adds_before_there_is_a_category():
    with refused("There's no category to add to yet."):
        deal_usual().bo.adds("Dragon")


def test_a_player_who_is_out_cannot_add():
    with refused("You have no cards left to add."):
        old_stories(cy=[]).cy.adds("Dragon")


def test_a_player_adds_only_from_their_own_hand():
    with refused("You can only add a card from your own hand."):
        old_stories().bo.adds("Troll")


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [([], "Pick the card to add first."), (["Dragon", "Boredom"], "Add one card at a time.")],
)
def test_cards_are_added_one_at_a_time(cards, sentence):
    table = old_stories()

    with refused(sentence):
        table.bo.does(actions.Add, cards=table.ids(cards))


def test_a_double_tap_counts_once():
    table = old_stories()
    table.bo.adds("Dragon")
    table.bo.is_done()

    with refused("That card is already on the table."):
        table.bo.adds("Dragon")
    with refused("You've already said that you're done."):
        table.bo.is_done()


def test_adding_lasts_30_seconds():
    table = deal_usual()
    table.wait(50)
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.wait(29.999)
    assert table.whose_turn == "ann"

    table.wait(0.001)

    assert table.whose_turn == "bo"


@pytest.mark.parametrize(("after", "left"), [(5, 25), (15, 15), (29, 15)])
def test_each_added_card_restores_the_clock_to_at_least_15_seconds(after, left):
    table = old_stories()
    table.wait(after)

    table.bo.adds("Dragon")

    assert table.seconds_left == left


def test_the_turn_ends_when_all_are_done():
    table = old_stories()
    table.wait(10)
    table.bo.is_done()
    assert (table.whose_turn, table.awaited) == ("ann", ["cy"])

    table.cy.is_done()

    assert table.whose_turn == "bo"


def test_the_turn_never_ends_sooner_than_six_seconds_after_the_last_card():
    table = old_stories()
    table.wait(10)
    table.bo.adds("Dragon")
    table.wait(1)

    table.bo.is_done()
    table.cy.is_done()

    assert (table.whose_turn, table.seconds_left) == ("ann", 5)


def test_the_turn_never_ends_sooner_than_six_seconds_after_a_ruling():
    table = old_stories()
    table.wait(29)
    table.bo.challenges("Apple")
    table.wait(10)

    table.cy.says_it_fits()

    assert (table.whose_turn, table.seconds_left) == ("ann", 6)


def test_adding_after_done_is_allowed_and_clears_that_done():
    table = old_stories()
    table.cy.adds("Troll")
    table.bo.is_done()
    table.cy.is_done()

    table.bo.adds("Dragon")

    assert (table.awaited, table.seconds_left) == (["bo"], 30)


def test_nobody_waits_for_a_player_with_no_cards_left():
    table = old_stories(bo=["Dragon"], cy=[])

    table.bo.adds("Dragon")

    assert (table.awaited, table.seconds_left) == ([], 6)
