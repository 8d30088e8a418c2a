"""Who judges a challenge, and how it is decided."""

import pytest

from tests.support.thingthing import CATEGORY, deal, old_stories

from ..refusals import refused


def test_everyone_but_the_challenger_and_the_owner_is_a_judge():
    table = old_stories(4)
    table.bo.adds("Traffic Jam")

    table.cy.challenges("Traffic Jam")

    assert table.awaited == ["ann", "di"]
    with refused("This one is for the others to judge."):
        table.bo.says_it_fits()
    with refused("This one is for the others to judge."):
        table.cy.says_it_doesnt()


def test_the_current_player_does_not_judge_their_own_category():
    table = old_stories()

    table.bo.challenges(CATEGORY)

    assert table.awaited == ["cy"]


def test_a_player_who_is_out_can_overrule_a_challenge():
    table = deal(ann=["Apple", "Moses", "DVD"], bo=["Giant Crab", "Boredom"], cy=[])
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.bo.challenges("Apple")

    table.cy.says_it_fits()
    table.finish_turn()

    assert table.ann.hand == ["DVD"]


def test_one_it_fits_overrules_a_challenge_whatever_the_other_judges_said():
    table = old_stories(4)
    table.bo.challenges("Apple")
    table.cy.says_it_doesnt()

    table.di.says_it_fits()
    table.finish_turn()

    assert "Apple" in table.discards


@pytest.mark.parametrize(("target", "what"), [("Apple", "card"), (CATEGORY, "category")])
def test_a_challenge_is_overruled_for_good(target, what):
    table = old_stories(4)
    table.bo.challenges(target)
    table.cy.says_it_fits()

    with refused(f"A judge has backed that {what}, so it stays."):
        table.di.challenges(target)


def test_a_player_whose_card_was_backed_may_go_on_adding():
    table = old_stories()
    table.bo.adds("Giant Crab")
    table.ann.challenges("Giant Crab")
    table.cy.says_it_fits()

    table.bo.adds("Dragon")

    assert table.cards[3:] == ["Giant Crab", "Dragon"]


def test_a_challenge_stands_when_all_judges_say_it_doesnt():
    table = old_stories(4)
    table.bo.challenges("Apple")
    table.wait(10)
    table.cy.says_it_doesnt()
    assert (table.hearing, table.awaited) == (("bo", "Apple"), ["di"])

    table.di.says_it_doesnt()

    assert "Apple" in table.ann.hand


def test_a_challenge_stands_after_60_seconds():
    table = old_stories()
    table.wait(10)
    table.bo.challenges("Apple")
    table.wait(59.999)
    assert "Apple" in table.cards

    table.wait(0.001)

    assert "Apple" in table.ann.hand


def test_no_challenge_stands_sooner_than_six_seconds():
    table = old_stories()
    table.bo.challenges("Apple")
    table.wait(1)

    table.cy.says_it_doesnt()

    assert (table.hearing, table.seconds_left) == (("bo", "Apple"), 5)


def test_a_judge_who_said_it_doesnt_may_still_say_it_fits():
    table = old_stories()
    table.bo.challenges("Apple")
    table.cy.says_it_doesnt()
    with refused("You've already said that it doesn't fit."):
        table.cy.says_it_doesnt()

    table.cy.says_it_fits()
    table.finish_turn()

    assert "Apple" in table.discards


def test_with_no_judge_every_challenge_stands():
    table = old_stories(2)
    table.bo.challenges("Apple")

    table.wait(6)

    assert "Apple" in table.ann.hand


def test_computer_players_do_not_judge_when_a_person_can():
    table = old_stories(4, computers=["cy"])

    table.bo.challenges("Apple")

    assert table.awaited == ["di"]
    with refused("This one is for the others to judge."):
        table.cy.says_it_fits()


def test_computer_players_judge_when_no_person_can():
    table = old_stories(computers=["cy"])
    table.bo.challenges("Apple")

    table.cy.says_it_fits()
    table.finish_turn()

    assert "Apple" in table.discards


def test_a_late_verdict_does_not_decide_the_next_challenge():
    table = old_stories(4)
    table.bo.challenges("Apple")
    table.bo.challenges("Moses")
    on_apple = table.di.view.prompt.challenge
    table.cy.says_it_fits()

    with refused("That challenge has been settled."):
        table.di.says_it_fits(challenge=on_apple)
