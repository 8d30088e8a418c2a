"""Rewording the category instead of losing a challenge."""

import pytest

from tests.support.thingthing import CATEGORY, old_stories

from ..refusals import refused


@pytest.mark.parametrize("target", ["Apple", "Dragon", CATEGORY])
def test_on_any_challenge_the_current_player_may_adjust_the_category_instead(target):
    table = old_stories()
    table.bo.adds("Dragon")
    table.cy.challenges(target)

    table.ann.adjusts("things in paintings")

    assert (table.view.table.category, table.hearing) == ("things in paintings", None)
    assert table.cards == ["Apple", "Moses", "Napoleon", "Dragon"]


def test_a_category_is_adjusted_only_during_a_challenge():
    with refused("That challenge has been settled."):
        old_stories().ann.adjusts("things in paintings")


def test_only_the_current_player_adjusts():
    table = old_stories()
    table.bo.adds("Dragon")
    table.cy.challenges("Dragon")

    with refused("Only the player whose turn it is can adjust the category."):
        table.bo.holds()
    with refused("Only the player whose turn it is can adjust the category."):
        table.bo.adjusts("things in paintings")


def test_a_category_can_be_adjusted_three_times_a_turn():
    table = old_stories()
    for wording in ["things in paintings", "things in films", "things in books"]:
        table.bo.challenges("Apple")
        table.ann.adjusts(wording)
    table.bo.challenges("Apple")

    with refused("You've adjusted this category three times, and that's the limit."):
        table.ann.holds()
    with refused("You've adjusted this category three times, and that's the limit."):
        table.ann.adjusts("things in songs")


@pytest.mark.parametrize("wording", ["things in old stories", " Things in  OLD stories"])
def test_the_same_words_are_not_a_new_wording(wording):
    table = old_stories()
    table.bo.challenges("Apple")

    with refused("That's the same category, so change some of its words."):
        table.ann.adjusts(wording)


def test_tapping_adjust_holds_a_challenge_for_45_seconds():
    table = old_stories()
    table.bo.challenges("Apple")
    table.wait(5)
    table.ann.holds()
    table.cy.says_it_doesnt()
    table.wait(44.999)
    assert "Apple" in table.cards

    table.wait(0.001)

    assert "Apple" in table.ann.hand


def test_a_hold_does_not_shorten_the_judges_time():
    table = old_stories()
    table.bo.challenges("Apple")

    table.ann.holds()

    assert table.seconds_left == 60


def test_a_judge_can_overrule_a_challenge_that_is_being_held():
    table = old_stories()
    table.bo.challenges("Apple")
    table.ann.holds()

    table.cy.says_it_fits()

    assert (table.hearing, table.ann.view.actions.adjusting) == (None, None)


def test_keeping_the_wording_lets_the_challenge_stand():
    table = old_stories(2)
    table.bo.challenges("Apple")
    table.ann.holds()
    table.wait(20)
    with refused("You aren't adjusting the category."):
        table.bo.keeps_the_wording()

    table.ann.keeps_the_wording()

    assert "Apple" in table.ann.hand


def test_a_challenge_can_be_held_once():
    table = old_stories()
    table.bo.challenges("Apple")
    table.ann.holds()
    table.ann.keeps_the_wording()

    with refused("You've already held up this challenge once."):
        table.ann.holds()


def test_a_new_wording_drops_every_waiting_challenge():
    table = old_stories()
    table.bo.adds("Dragon")
    table.bo.challenges("Apple")
    table.cy.challenges("Moses")
    table.cy.challenges("Dragon")

    table.ann.adjusts("things in paintings")

    assert table.hearing is None


def test_a_new_wording_clears_every_done_and_restarts_add():
    table = old_stories()
    table.cy.is_done()
    table.wait(25)
    table.bo.challenges("Apple")
    table.wait(10)

    table.ann.adjusts("things in paintings")

    assert (table.awaited, table.seconds_left) == (["bo", "cy"], 30)


@pytest.mark.parametrize("target", ["Moses", CATEGORY])
def test_a_new_wording_clears_the_rulings_on_what_the_current_player_played(target):
    table = old_stories()
    table.bo.challenges(target)
    table.cy.says_it_fits()
    table.bo.challenges("Apple")
    table.ann.adjusts("things in paintings")

    table.bo.challenges(target)

    assert table.hearing == ("bo", target)


def test_a_new_wording_keeps_the_rulings_on_added_cards():
    table = old_stories()
    table.bo.adds("Dragon")
    table.cy.challenges("Dragon")
    table.ann.says_it_fits()
    table.cy.challenges("Apple")
    table.ann.adjusts("things in paintings")

    with refused("A judge has backed that card, so it stays."):
        table.cy.challenges("Dragon")


def test_a_new_wording_does_not_let_a_stopped_player_add_again():
    table = old_stories()
    table.bo.adds("Traffic Jam")
    table.cy.challenges("Traffic Jam")
    table.bo.takes_it_back()
    table.cy.challenges("Apple")
    table.ann.adjusts("things in paintings")

    with refused("Your last card was sent back, so you can't add again this turn."):
        table.bo.adds("Dragon")


@pytest.mark.parametrize(
    ("card", "wordings"),
    [
        ("Dragon", ("things in old stories", "things in paintings")),
        ("Troll", ("things in paintings",)),
        ("Kettle", ()),
        ("Moses", ()),
    ],
)
def test_an_added_card_need_fit_only_one_wording_shown_since_it_was_added(card, wordings):
    table = old_stories(4)
    table.bo.adds("Dragon")
    table.di.challenges("Apple")
    table.ann.adjusts("things in paintings")
    table.cy.adds("Troll")
    table.di.challenges("Apple")
    table.ann.adjusts("things in Italian paintings")
    table.cy.adds("Kettle")

    table.di.challenges(card)

    assert table.view.table.earlier_wordings == wordings


def test_a_done_or_a_challenge_meant_for_the_old_wording_is_refused():
    table = old_stories()
    table.bo.challenges("Apple")
    table.ann.adjusts("things in paintings")

    with refused("The category has just changed, so take another look."):
        table.cy.is_done(wording=0)
    with refused("The category has just changed, so take another look."):
        table.cy.challenges("Moses", wording=0)
