"""What the pages of Thing-a-ma-Bots say of a verdict, in each way to play."""

import re

import pytest

from games.live.rendering import fragment
from games.nights.cast import Cast, Person
from games.rules.state import Log
from games.rules.thingamabots import events
from games.rules.thingamabots.lines import RobotLine
from games.rules.thingamabots.view import Picture
from tests.games.live.robots import deal_robots, does, flips_and_names
from tests.support.pages import Page

CAST = Cast(seats=(Person(1, "Ann", None, 0),))


def words(template, view):
    return Page({"it": fragment(f"thing-a-ma-bots/{template}.jinja", view, CAST)}).text("it")


def test_every_slip_has_words_of_its_own_and_an_oops_without_one_still_reads_well():
    def told(slip):
        return words("log", Log(((0, events.Oops(0, True, False, slip)),)))

    assert told(None) == "Oops! Ann lost a card."
    assert told(events.Slip.NO_PILE) == "Oops! Ann lost a card. It matched no pile."
    assert len({told(slip) for slip in (None, *events.Slip)}) == len(events.Slip) + 1


@pytest.mark.parametrize(("name", "shown"), [("<b>Rex", "<b>Rex"), ("", "(removed)")])
def test_a_line_is_quoted_on_a_name_tag(name, shown):
    line = RobotLine(key="name-0", seat=0, text=name, picture=Picture.of(3))

    assert words("line", line) == f"Hello, I’m {shown}"


@pytest.mark.thorough
async def test_a_robot_that_has_won_a_round_is_on_its_pile_alone(party):
    ann, bo, cy = await deal_robots(party, [4, 4], "Ann", "Bo", "Cy")
    await flips_and_names(ann, "Clanky")
    await does(bo, "flip")
    for tab, guess in [(ann, "Fido"), (bo, "Clanky")]:
        await does(tab, "know_it")
        await does(tab, "say_it", name=guess)
    await party.waits(3)

    center, piles = cy.html("table").split('aria-label="Wins piles"')
    assert ("#robot-4" in center, piles.count("#robot-4")) == (False, 1)
    assert cy.buttons("thing_a_ma_bot", "know_it") == []
    assert "Oops! That wasn’t its name." in cy.text("table")
    assert "Bo’s pile shows a flying robot with a propeller." in cy.text("table")


@pytest.mark.thorough
async def test_thing_a_ma_body_never_speaks_of_names(party):
    ann, bo, cy = await deal_robots(party, [1, 2, 1], "Ann", "Bo", "Cy", options=["aloud", "body"])
    for tab in (ann, bo, cy):
        tab.messages.clear()

    await does(ann, "flip")
    await does(bo, "know_it")
    await party.waits(3)
    await does(cy, "know_it")
    await does(cy, "name_it")
    await does(ann, "name_it")
    await party.waits(3)
    await does(bo, "flip")
    await party.waits(3 + 25 + 3)
    await does(cy, "flip")
    await does(ann, "know_it")
    await party.waits(3)
    await does(bo, "judge", speaker=0, right="false")
    await does(bo, "know_it")
    await party.waits(1)
    await does(cy, "judge", speaker=1, right="true")

    assert "Bo knew its move" in ann.text("log")
    assert ann.text("status") == "That’s the round. Forget every move. Your turn to flip!"
    said = Page({"all": "".join(ann.messages + bo.messages + cy.messages)}).text("all")
    assert "My move is" in said
    assert re.findall(r".{20}\bnam(?:e|ing).{20}", said, re.IGNORECASE) == []
