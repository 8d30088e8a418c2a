"""Declaring or passing, and the end of a turn."""

import pytest

from games.rules.thingthing import actions
from games.rules.thingthing.events import CalledThing, Passed, Reshuffled
from tests.support.thingthing import deal, deal_usual, old_stories

from ..refusals import refused


def test_cards_that_nobody_challenges_are_discarded_at_the_end_of_the_turn():
    table = deal_usual()
    table.ann.declares("things in old stories", "Apple", "Moses")
    assert table.view.table.category == "things in old stories"
    assert (table.cards, table.discards) == (["Apple", "Moses"], [])

    table.finish_turn()

    assert (table.cards, table.discards) == ([], ["Apple", "Moses"])
    assert table.ann.hand == ["Napoleon", "DVD", "Scissors"]


def test_turns_go_round_the_table_and_skip_those_who_are_out():
    table = deal_usual(4, bo=[])
    order = []
    for _ in range(4):
        order.append(table.whose_turn)
        table.everyone_passes(turns=1)

    assert order == ["ann", "cy", "di", "ann"]


@pytest.mark.parametrize("cards", [[], ["Apple"], ["Apple", "Apple"]])
def test_a_category_needs_two_or_more_cards(cards):
    with refused("Pick at least two cards for your category."):
        deal_usual().ann.declares("things in old stories", *cards)


@pytest.mark.parametrize("card", ["Dragon", "Spare 1"])
def test_a_player_declares_only_cards_from_their_own_hand(card):
    with refused("You can only play cards from your own hand."):
        deal_usual().ann.declares("things in old stories", "Apple", card)


@pytest.mark.parametrize(
    ("category", "sentence"),
    [
        ("  ", "Type a category first."),
        ("x" * 121, "A category can have 120 characters, and yours has 121."),
    ],
)
def test_a_category_has_1_to_120_characters(category, sentence):
    with refused(sentence):
        deal_usual().ann.declares(category, "Apple", "Moses")


def test_only_the_current_player_declares_or_passes():
    table = deal_usual()

    with refused("It isn't your turn yet."):
        table.bo.declares("monsters", "Giant Crab", "Dragon")
    with refused("It isn't your turn yet."):
        table.bo.passes()


def test_a_player_who_has_declared_cannot_declare_again_or_pass():
    table = old_stories()

    with refused("You've already played your cards this turn."):
        table.ann.declares("shiny things", "DVD", "Scissors")
    with refused("You've already played your cards this turn."):
        table.ann.passes()


def test_a_player_who_passes_draws_one_card():
    table = deal(ann=["Apple", "Moses"], bo=["Dragon", "Boredom"])

    table.ann.passes()

    assert table.ann.hand == ["Apple", "Moses", "Spare 1"]
    assert table.whose_turn == "bo"


def test_a_connected_player_who_never_answers_passes_after_90_seconds():
    table = deal(ann=["Apple", "Moses"], bo=["Dragon", "Boredom"])
    table.wait(89.999)
    assert table.whose_turn == "ann"

    table.wait(0.001)

    assert table.told(Passed) == [Passed(table.ann.seat, "missed", drew=1)]
    assert table.ann.hand == ["Apple", "Moses", "Spare 1"]
    assert (table.whose_turn, table.seconds_left) == ("bo", 90)


def test_a_player_with_one_card_draws_and_passes_automatically():
    table = deal_usual(ann=["Apple"])
    assert not table.ann.view.actions.may_declare

    table.wait(2)

    assert table.told(Passed) == [Passed(table.ann.seat, "one_card", drew=1)]
    assert table.ann.hand == ["Apple", "Spare 1"]
    assert table.whose_turn == "bo"


def test_a_draft_category_is_kept_until_its_own_player_declares():
    table = deal_usual()
    anns_draft, bos_draft = table.ann.view.actions.draft, table.bo.view.actions.draft

    table.ann.declares("things in old stories", "Apple", "Moses")
    table.finish_turn()

    assert bos_draft is not None
    assert table.bo.view.actions.draft == bos_draft
    assert table.ann.view.actions.draft != anns_draft


def test_an_action_for_an_earlier_turn_is_refused():
    table = deal_usual(2)
    table.everyone_passes(turns=2)

    with refused("That turn is already over."):
        table.ann.passes(turn=1)


def test_a_watcher_cannot_play():
    table = deal_usual()

    with refused("You're watching this game, and can play in the next one."):
        table.game.act(table.state, frozenset(), actions.Pass(turn=1), table.now)


def test_a_player_sees_their_own_hand_and_only_the_size_of_the_others():
    table = deal(ann=["Apple", "Moses", "DVD"], bo=["Dragon", "Boredom"])

    assert table.texts(table.bo.view.hand.cards) == ["Dragon", "Boredom"]
    assert [each.cards for each in table.bo.view.players] == [3, 2]
    assert table.view.hand is None


def test_the_current_player_draws_one_card_for_each_added_card_that_stood():
    table = old_stories()
    table.bo.adds("Dragon", "Giant Crab")
    table.cy.adds("Kettle")
    table.bo.challenges("Kettle")
    table.cy.takes_it_back()

    table.finish_turn()

    assert table.ann.hand == ["DVD", "Scissors", "Spare 1", "Spare 2"]
    assert table.discards == ["Apple", "Moses", "Napoleon", "Dragon", "Giant Crab"]


def test_the_current_player_draws_even_after_playing_their_whole_hand():
    table = old_stories(ann=["Apple", "Moses", "Napoleon"])
    table.bo.adds("Dragon")

    table.finish_turn()

    assert table.ann.hand == ["Spare 1"]
    assert table.ann.shown.place is None


def test_an_empty_draw_pile_is_refilled_from_the_discards():
    table = old_stories()
    table.stack(draw_pile=["Spare 1"])
    table.bo.adds("Dragon", "Giant Crab")

    table.finish_turn()

    *kept, refilled = table.ann.hand
    assert kept == ["DVD", "Scissors", "Spare 1"]
    assert refilled in ["Apple", "Moses", "Napoleon", "Dragon", "Giant Crab"]
    assert (table.view.table.draw_pile, table.discards) == (4, [])
    assert table.told(Reshuffled) == [Reshuffled()]


def test_the_discards_are_shuffled_before_they_are_drawn():
    discards = [f"Spare {number}" for number in range(1, 21)]
    table = deal_usual()
    table.stack(draw_pile=[], discards=discards)

    table.ann.passes()

    pile = [table.ann.hand[-1], *table.texts(table.state.draw_pile)]
    assert sorted(pile) == sorted(discards)
    assert pile not in (discards, discards[::-1])


def test_the_draw_is_skipped_when_both_piles_are_empty():
    table = deal(ann=["Apple", "Moses"], bo=["Dragon", "Boredom"])
    table.stack(draw_pile=[])

    table.ann.passes()

    assert table.ann.hand == ["Apple", "Moses"]
    assert table.told(Passed) == [Passed(table.ann.seat, "chose", drew=0)]


def test_thing_thing_is_announced_at_two_cards_and_thing_at_one():
    table = old_stories()

    table.bo.adds("Dragon", "Giant Crab", "Boredom", "Traffic Jam")

    ann, bo = table.ann.seat, table.bo.seat
    assert table.told(CalledThing) == [CalledThing(ann, 2), CalledThing(bo, 2), CalledThing(bo, 1)]


def test_thing_is_called_by_a_player_who_plays_everything_and_has_to_draw_one():
    table = deal(ann=["Apple", "Moses"], bo=["Dragon", "Sofa", "Kite", "Drum"])
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.bo.adds("Dragon")

    table.finish_turn()

    assert table.told(CalledThing) == [CalledThing(table.ann.seat, 1)]


def test_the_log_shows_the_latest_events_in_order():
    table = deal_usual(4)

    table.everyone_passes(turns=15)

    assert list(table.view.log.entries) == list(enumerate(table.events, start=1))[-12:]
