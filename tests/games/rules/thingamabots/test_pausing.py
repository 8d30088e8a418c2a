"""A pause never erases a call."""

from games.rules import changes
from games.rules.thingamabots import events
from games.rules.thingamabots.state import Outcome
from tests.games.rules.refusals import refused
from tests.support.thingamabots import GREEN, RED, TEAL, jane_again, just_flipped


def pause_and_resume(table):
    table.apply(changes.Pause())
    table.wait(60)
    assert table.state.paused
    table.apply(changes.Resume(by_host=True))


def test_a_pause_does_not_erase_an_oops():
    table = just_flipped(RED, ann=[TEAL])
    table.ann.calls_bot()

    pause_and_resume(table)

    assert (table.ann.outcome, table.ann.wins) == (Outcome.OOPS, [])
    assert not table.told(events.Rerun)


def test_a_pause_does_not_erase_a_rivals_right_answer():
    table = jane_again()
    table.bo.calls("Jane")

    pause_and_resume(table)

    assert table.bo.wins == [RED, GREEN, RED]


def test_the_race_goes_on_until_its_card_is_settled():
    table = jane_again()
    table.apply(changes.Pause())
    with refused("The game will pause as soon as this card is settled."):
        table.apply(changes.Pause())

    table.cy.calls("Jane")
    table.finish_look()

    assert table.cy.wins == [RED, GREEN, RED]
    assert [event.kind for event in table.events if "paus" in event.kind] == ["pausing", "paused"]
    assert table.seconds_left is None


def test_between_races_a_pause_is_at_once():
    table = just_flipped(RED)
    table.finish_look()

    table.apply(changes.Pause())

    assert table.state.paused
