"""Who may challenge what, and what follows when a challenge stands."""

import pytest

from games.rules.thingthing.events import Passed
from tests.support.thingthing import CATEGORY, deal_usual, old_stories

from ..refusals import refused


def test_a_card_goes_back_to_its_owner_when_a_challenge_stands():
    table = old_stories()
    table.bo.challenges("Apple")

    table.run_out_the_clock()

    assert table.ann.hand == ["DVD", "Scissors", "Apple"]
    assert (table.cards, table.hearing) == (["Moses", "Napoleon"], None)


def test_a_player_who_is_out_can_challenge():
    table = old_stories(cy=[])

    table.cy.challenges("Apple")

    assert table.hearing == ("cy", "Apple")


def test_the_current_player_can_challenge_an_added_card():
    table = old_stories()
    table.bo.adds("Traffic Jam")

    table.ann.challenges("Traffic Jam")

    assert table.hearing == ("ann", "Traffic Jam")


@pytest.mark.parametrize(("target", "what"), [("Apple", "card"), (CATEGORY, "category")])
def test_nobody_challenges_what_is_their_own(target, what):
    with refused(f"You can't challenge your own {what}."):
        old_stories().ann.challenges(target)


def test_only_what_is_on_the_table_can_be_challenged():
    with refused("There's nothing to challenge yet."):
        deal_usual().bo.challenges(CATEGORY)
    with refused("That card isn't on the table."):
        old_stories().bo.challenges("DVD")


@pytest.mark.parametrize(("target", "what"), [("Apple", "card"), (CATEGORY, "category")])
def test_a_player_gets_one_challenge_per_target_even_if_they_withdraw_it(target, what):
    table = old_stories()
    table.bo.challenges(target)
    table.bo.withdraws()

    with refused(f"You've already challenged that {what}."):
        table.bo.challenges(target)


def test_a_withdrawn_challenge_leaves_the_card_on_the_table_for_others_to_challenge():
    table = old_stories()
    table.bo.challenges("Apple")
    table.bo.withdraws()
    assert table.hearing is None

    table.cy.challenges("Apple")

    assert table.hearing == ("cy", "Apple")


def test_only_the_challenger_withdraws_and_only_the_owner_takes_back():
    table = old_stories()
    table.bo.challenges("Apple")

    with refused("Only the challenger can withdraw a challenge."):
        table.ann.withdraws()
    with refused("That isn't yours to take back."):
        table.bo.takes_it_back()


def test_taking_a_card_back_is_immediate_and_counts_as_a_challenge_that_stood():
    table = old_stories()
    table.bo.adds("Traffic Jam")
    table.cy.challenges("Traffic Jam")

    table.bo.takes_it_back()

    assert "Traffic Jam" in table.bo.hand
    with refused("Your last card was sent back, so you can't add again this turn."):
        table.bo.adds("Dragon")


def test_a_player_whose_added_card_is_sent_back_adds_no_more_until_the_next_turn():
    table = old_stories()
    table.cy.adds("Kettle")
    table.bo.challenges("Kettle")
    table.run_out_the_clock()
    assert table.awaited == ["bo"]
    with refused("Your last card was sent back, so you can't add again this turn."):
        table.cy.adds("Troll")

    table.finish_turn()
    table.bo.declares("monsters", "Dragon", "Giant Crab")
    table.cy.adds("Troll")

    assert "Troll" in table.cards


def test_the_cards_that_a_player_added_after_a_challenged_one_go_back_too():
    table = old_stories()
    table.bo.adds("Dragon", "Traffic Jam")
    table.cy.adds("Troll")
    table.bo.adds("Giant Crab")
    table.ann.challenges("Traffic Jam")

    table.run_out_the_clock()

    assert table.cards[3:] == ["Dragon", "Troll"]
    assert table.bo.hand == ["Boredom", "Traffic Jam", "Giant Crab"]


def test_a_current_player_left_with_one_card_takes_it_back_draws_and_passes():
    table = deal_usual(ann=["Apple", "Moses"])
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.bo.adds("Dragon", "Giant Crab")
    table.cy.challenges("Apple")

    table.run_out_the_clock()

    assert table.ann.hand == ["Apple", "Moses", "Spare 1"]
    assert table.bo.hand == ["Boredom", "Traffic Jam", "Dragon", "Giant Crab"]
    assert (table.whose_turn, table.discards) == ("bo", [])


def test_when_a_challenge_to_a_meta_category_stands_every_card_goes_back():
    table = deal_usual(ann=["Apple", "Moses", "DVD"])
    table.ann.declares("cards in my hand right now", "Apple", "Moses", "DVD")
    table.cy.adds("Troll")
    table.bo.challenges(CATEGORY)

    table.run_out_the_clock()

    assert table.ann.hand == ["Apple", "Moses", "DVD", "Spare 1"]
    assert "Troll" in table.cy.hand
    assert table.told(Passed) == [Passed(table.ann.seat, "sent_back", drew=1)]
    assert table.whose_turn == "bo"


def test_challenges_are_heard_one_at_a_time_in_order_of_arrival():
    table = old_stories()
    table.bo.challenges("Napoleon")
    table.cy.challenges("Apple")
    table.bo.challenges("Moses")
    table.wait(20)
    assert table.hearing == ("bo", "Napoleon")

    table.cy.says_it_fits()

    assert (table.hearing, table.seconds_left) == (("cy", "Apple"), 60)


def test_a_new_challenge_does_not_prolong_the_one_being_heard():
    table = old_stories()
    table.bo.challenges("Apple")
    table.wait(20)

    table.cy.challenges("Moses")

    assert table.seconds_left == 40


def test_a_waiting_challenge_is_dropped_if_its_card_has_gone():
    table = old_stories()
    table.bo.adds("Traffic Jam", "Boredom")
    table.ann.challenges("Traffic Jam")
    table.cy.challenges("Traffic Jam")
    table.cy.challenges("Boredom")

    table.bo.takes_it_back()

    assert table.hearing is None


def test_a_waiting_challenge_is_dropped_if_its_card_has_been_upheld():
    table = old_stories(4)
    table.bo.challenges("Apple")
    table.cy.challenges("Apple")

    table.di.says_it_fits()

    assert table.hearing is None


def test_the_add_clock_stops_during_a_challenge():
    table = old_stories()
    table.wait(10)
    table.bo.challenges("Apple")
    table.wait(50)

    table.cy.says_it_fits()

    assert table.seconds_left == 20


def test_adding_stays_open_during_a_challenge():
    table = old_stories()
    table.wait(25)
    table.bo.challenges("Apple")
    table.wait(10)

    table.cy.adds("Troll")

    assert "Troll" in table.cards
    assert (table.hearing, table.seconds_left) == (("bo", "Apple"), 50)
    table.cy.says_it_fits()
    assert table.seconds_left == 15


def test_a_card_that_a_judge_has_backed_stays_when_its_owners_earlier_card_goes_back():
    table = old_stories()
    table.bo.adds("Boredom", "Dragon", "Traffic Jam")
    table.ann.challenges("Dragon")
    table.cy.says_it_fits()

    table.ann.challenges("Boredom")
    table.bo.takes_it_back()

    assert table.cards == ["Apple", "Moses", "Napoleon", "Dragon"]
    assert table.bo.hand == ["Giant Crab", "Boredom", "Traffic Jam"]
