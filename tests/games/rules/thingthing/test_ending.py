"""Going out, losing, and dead games."""

from games.rules import changes
from games.rules.basics import Place, Result
from games.rules.events import EarnedBlank, WentOut
from tests.support.thingthing import CATEGORY, deal, deal_usual, old_stories

from ..refusals import refused


def test_a_player_who_runs_out_of_cards_is_out_once_the_turn_ends():
    table = old_stories(ann=["Apple", "Moses", "Napoleon"])
    table.bo.is_done()
    assert table.ann.shown.place is None

    table.finish_turn()

    assert table.told(WentOut) == [WentOut(table.ann.seat, place=1)]
    assert (table.ann.shown.place, table.result) == (1, None)


def test_a_player_whose_last_card_is_sent_back_stays_in():
    table = old_stories(bo=["Traffic Jam"])
    table.bo.adds("Traffic Jam")
    table.ann.challenges("Traffic Jam")

    table.finish_turn()

    assert (table.bo.hand, table.told(WentOut)) == (["Traffic Jam"], [])


def test_players_go_out_in_the_order_in_which_their_last_cards_reached_the_table():
    table = old_stories(4, bo=["Dragon", "Giant Crab"], cy=["Troll"])
    table.bo.adds("Dragon")
    table.cy.adds("Troll")
    table.bo.adds("Giant Crab")

    table.finish_turn()

    assert table.told(WentOut) == [WentOut(table.cy.seat, 1), WentOut(table.bo.seat, 2)]


def test_everyone_who_goes_out_is_a_winner_and_the_last_player_in_is_the_loser():
    table = deal(ann=["Apple", "Moses"], bo=["Dragon", "Troll"], cy=["Kettle", "Sock", "Tuba"])
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.finish_turn()
    table.bo.declares("monsters", "Dragon", "Troll")

    table.finish_turn()

    assert table.result.places == (
        Place(table.ann.seat, place=1, won=True, score=0),
        Place(table.bo.seat, place=2, won=True, score=0),
        Place(table.cy.seat, place=3, won=False, score=3),
    )
    assert table.loser == "cy"


def test_when_every_hand_is_on_the_table_the_current_player_draws_and_loses():
    table = old_stories(ann=["Apple", "Moses", "Napoleon"], bo=["Dragon"], cy=["Troll"])
    table.bo.adds("Dragon")
    table.cy.adds("Troll")

    table.finish_turn()

    assert (table.places, table.loser) == (["bo", "cy", "ann"], "ann")


def test_only_the_first_person_out_gets_a_blank_card_and_the_game_does_not_wait():
    table = old_stories(4, bo=["Dragon"], cy=["Troll"])
    table.cy.adds("Troll")
    table.bo.adds("Dragon")

    table.finish_turn()

    assert table.told(EarnedBlank) == [EarnedBlank(table.cy.seat)]
    assert table.di.view.actions.may_declare


def test_a_computer_player_who_goes_out_first_leaves_the_blank_to_the_first_person():
    table = old_stories(4, bo=["Dragon"], cy=["Troll"], computers=["bo"])
    table.bo.adds("Dragon")
    table.cy.adds("Troll")

    table.finish_turn()

    assert table.told(EarnedBlank) == [EarnedBlank(table.cy.seat)]


def test_nothing_happens_in_a_game_that_is_over():
    table = old_stories(2, ann=["Apple", "Moses", "Napoleon"])
    table.finish_turn()

    assert table.seconds_left is None
    with refused("This game is over."):
        table.bo.adds("Dragon")
    with refused("This game is over."):
        table.pause()


def test_a_game_that_the_host_ends_early_keeps_the_places_so_far_and_has_no_loser():
    table = old_stories(cy=[])

    table.apply(changes.Abandon())

    assert table.result == Result((Place(table.cy.seat, 1, True, 0),), loser=None, abandoned=True)


def test_a_game_is_dead_after_five_rounds_with_nothing_discarded():
    table = deal_usual(3)
    table.everyone_passes(turns=14)
    assert table.result is None

    table.everyone_passes(turns=1)

    assert table.loser == "ann"


def test_a_discard_starts_the_five_rounds_again():
    table = deal_usual(2)
    table.everyone_passes(turns=8)
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.finish_turn()

    table.everyone_passes(turns=9)

    assert table.result is None


def test_a_turn_whose_cards_all_went_back_counts_towards_a_dead_game():
    table = deal_usual(2)
    table.everyone_passes(turns=9)
    table.bo.declares("my cards", "Dragon", "Boredom")
    table.ann.challenges(CATEGORY)

    table.finish_turn()

    assert table.loser == "ann"


def test_a_game_is_dead_after_one_round_with_every_player_still_in_away():
    table = deal_usual(cy=[])
    table.run_out_the_clock(times=4)
    assert table.ann.shown.away
    assert table.bo.shown.away
    table.run_out_the_clock()
    assert table.result is None

    table.run_out_the_clock()

    assert table.loser == "ann"


def test_a_player_who_comes_back_and_goes_away_again_starts_a_whole_new_round():
    table = deal_usual(cy=[])
    table.ann.disconnects()
    table.bo.disconnects()
    table.run_out_the_clock(times=3)
    table.ann.connects()
    table.ann.disconnects()
    table.run_out_the_clock(times=2)
    assert table.ann.shown.away
    table.run_out_the_clock()
    assert table.result is None

    table.run_out_the_clock()

    assert table.loser == "ann"


def test_in_a_dead_game_fewer_cards_places_higher_and_only_those_who_went_out_have_won():
    table = deal_usual(4, ann=["Apple", "Moses", "DVD"], bo=[], di=["Wolf", "Sock"])

    table.everyone_passes(turns=15)

    assert table.places == ["bo", "di", "ann", "cy"]
    assert (table.winners, table.loser) == (["bo"], "cy")


def test_among_equal_hands_in_a_dead_game_the_seat_nearest_after_the_star_places_lower():
    table = deal_usual(ann=["Apple", "Moses", "Napoleon", "DVD"])
    table.deal_in("di")
    table.state = table.state.with_hand(table.di.seat, table.state.hands[table.di.seat][:4])
    assert table.cy.shown.star

    table.everyone_passes(turns=20)

    assert (table.places, table.loser) == (["cy", "bo", "ann", "di"], "di")
