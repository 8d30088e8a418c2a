"""What is on show to be laughed at, and finding it again in the stored events."""

from msgspec.structs import replace

from games.rules.thingthing.game import ThingThing
from tests.support.thingthing import CATEGORY, deal_usual, old_stories


def on_show(table):
    lines = table.game.on_show(table.state)
    stored = {
        line.key: (line.kind, line.seat, line.text) for line in ThingThing.lines(table.events)
    }
    assert [stored[line.key] for line in lines] == [(x.kind, x.seat, x.text) for x in lines]
    return [describe(table, line) for line in lines]


def describe(table, line):
    return line.kind, line.text or table.texts(line.cards)[0]


def sign(table, text):
    setup = table.game.setup
    cards = tuple(replace(card, signed=card.text == text) for card in setup.cards)
    table.game = ThingThing(replace(setup, cards=cards))
    return table


def test_a_category_an_added_card_a_plea_and_a_winners_card_can_be_laughed_at():
    table = sign(deal_usual(), "Moses")
    assert on_show(table) == []
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.bo.adds("Traffic Jam")
    table.cy.challenges("Traffic Jam", reason="No cars")

    table.bo.pleads("The Red Sea crossing")

    assert on_show(table) == [
        ("category", "things in old stories"),
        ("card", "Moses"),
        ("added", "Traffic Jam"),
        ("plea", "The Red Sea crossing"),
    ]
    assert [line.seat for line in table.game.on_show(table.state)] == [0, None, 1, 1]


def test_a_winners_card_that_is_added_is_the_line_of_whoever_added_it():
    table = sign(old_stories(), "Dragon")

    table.bo.adds("Dragon")

    assert on_show(table)[1:] == [("added", "Dragon")]
    assert len(ThingThing.lines(table.events)) == 2


def test_a_play_is_on_show_through_passes_until_the_next_is_declared():
    table = old_stories()
    table.bo.adds("Dragon")
    during = table.game.on_show(table.state)
    table.finish_turn()
    table.bo.passes()
    assert table.game.on_show(table.state) == during

    table.cy.declares("round things", "Disco Ball", "Kettle")

    assert on_show(table) == [("category", "round things")]
    assert table.view.table.last_play is None


def test_a_plea_stays_on_show_after_its_card_has_gone_back():
    table = old_stories()
    table.bo.adds("Traffic Jam")
    table.cy.challenges("Traffic Jam")
    table.bo.pleads("The Red Sea crossing")

    table.run_out_the_clock()

    assert on_show(table)[1:] == [("plea", "The Red Sea crossing")]


def test_a_play_that_falls_is_on_show_with_the_card_that_brought_it_down():
    table = deal_usual()
    table.ann.declares("things in old stories", "Apple", "DVD")
    table.bo.challenges("DVD")

    table.run_out_the_clock()

    last = table.view.table.last_play
    assert (table.texts(each.card for each in last.cards), last.sent_back) == (
        ["Apple", "DVD"],
        True,
    )
    assert on_show(table) == [("category", "things in old stories")]


def test_each_wording_is_a_line_with_the_cards_that_were_still_under_it():
    table = old_stories()
    table.bo.challenges("Apple")
    table.ann.takes_it_back()
    table.bo.challenges(CATEGORY)

    table.ann.adjusts("famous men")

    first, second = ThingThing.lines(table.events)
    assert table.texts(first.cards) == ["Apple", "Moses", "Napoleon"]
    assert table.texts(second.cards) == ["Moses", "Napoleon"]
    assert table.game.on_show(table.state) == (second,)


def test_an_added_card_keeps_the_wording_that_it_answered():
    table = old_stories()
    table.bo.adds("Dragon")
    table.cy.challenges("Apple")

    table.ann.adjusts("legends")

    _, added = table.game.on_show(table.state)
    assert added.category == "things in old stories"
    assert added in ThingThing.lines(table.events)


def test_a_winners_card_is_one_line_however_often_it_is_played():
    table = sign(deal_usual(), "Moses")
    for category in ("things in old stories", "things in pictures"):
        table.ann.declares(category, "Apple", "Moses")
        assert ("card", "Moses") in on_show(table)
        table.bo.challenges(CATEGORY)
        table.ann.takes_it_back()
        table.everyone_passes(2)

    assert [line.kind for line in ThingThing.lines(table.events)] == [
        "category",
        "card",
        "category",
    ]


def test_a_turn_that_a_leaver_cuts_short_does_not_confuse_the_next_ones_lines():
    table = old_stories(4)
    table.bo.adds("Dragon")
    table.ann.leaves()
    assert on_show(table) == []

    table.bo.declares("monsters", "Dragon", "Giant Crab")
    table.cy.adds("Troll")
    table.di.adds("Wolf")
    table.cy.leaves()

    assert on_show(table) == [("category", "monsters"), ("added", "Wolf")]
    assert len({line.key for line in ThingThing.lines(table.events)}) == 5
