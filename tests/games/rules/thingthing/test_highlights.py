"""The categories that a recap recalls."""

from games.rules.thingthing.game import ThingThing
from tests.support.thingthing import CATEGORY, old_stories


def disputed(*tables):
    return ThingThing.highlights([table.events for table in tables])


def test_a_category_that_nobody_challenged_is_not_disputed():
    table = old_stories()
    table.finish_turn()

    assert disputed(table) == ()


def test_each_challenge_is_recalled_with_how_it_ended():
    table = old_stories()
    table.bo.challenges("Apple")
    table.cy.challenges("Moses")
    table.cy.says_it_fits()
    table.cy.withdraws()
    table.bo.challenges("Napoleon")
    table.ann.adjusts("things in old books")
    table.cy.challenges("Napoleon")
    table.ann.takes_it_back()
    table.finish_turn()
    table.bo.passes()

    [category] = disputed(table)

    assert [(each.seat, each.outcome, each.judge) for each in category.challenges] == [
        (table.bo.seat, "overruled", table.cy.seat),
        (table.cy.seat, "withdrawn", None),
        (table.bo.seat, "adjusted", None),
        (table.cy.seat, "taken_back", None),
    ]
    assert category.wordings == ("things in old stories", "things in old books")
    assert category.fate == "survived"


def test_the_category_with_most_challenges_comes_first_whichever_game_it_was_in():
    calm, stormy = old_stories(), old_stories()
    calm.bo.challenges("Apple")
    stormy.bo.challenges(CATEGORY)
    stormy.cy.challenges("Moses")
    stormy.finish_turn()

    first, second = disputed(calm, stormy)

    assert (first.match, first.fate) == (1, "sent_back")
    assert [each.outcome for each in first.challenges] == ["stood", None]
    assert (second.match, second.fate) == (0, None)
