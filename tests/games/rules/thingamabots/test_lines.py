"""Robots' names, as lines to laugh at."""

from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import ALOUD, SAME_NAME, TYPED
from tests.support.thingamabots import GREEN, RED, TEAL, deal, jane_again, just_flipped


def on_show(table):
    return table.game.on_show(table.state)


def test_a_name_is_on_show_when_it_is_given_and_again_when_its_round_ends():
    table = deal(RED, GREEN, RED, TEAL)
    table.introduce("Jane")
    [jane] = on_show(table)
    assert (jane.seat, jane.text, jane.picture.robot) == (0, "Jane", RED)
    table.introduce("Billy")
    [billy] = on_show(table)

    table.flip()
    assert on_show(table) == ()
    table.bo.buzzes()
    table.finish_look()
    assert on_show(table) == ()
    table.bo.types("Jane")
    assert on_show(table) == (jane,)
    table.flip()

    assert on_show(table) == ()
    assert ThingAMaBots.lines(table.events) == (jane, billy)


def test_a_name_is_not_on_show_while_a_late_call_waits_for_rivals():
    table = deal(RED)
    table.introduce("Jane")
    table.bo.calls_bot(4000)

    assert on_show(table) == ()
    table.wait(0.5)
    assert len(on_show(table)) == 1


def test_a_key_says_nothing_of_the_robot_or_its_name():
    one, other = deal(RED), deal(TEAL)
    one.introduce("Jane")
    other.introduce("Billy")

    assert on_show(one)[0].key == on_show(other)[0].key


def test_a_generated_name_is_nobodys_line_and_does_not_upset_the_keys():
    table = just_flipped(RED, GREEN)
    table.settle()
    assert table.view.table.name
    assert on_show(table) == ()

    table.introduce("Billy")

    assert ThingAMaBots.lines(table.events) == on_show(table) != ()


def test_a_robot_that_is_named_again_has_a_new_line():
    table = jane_again(GREEN, GREEN)
    table.introduce("Rex")
    [rex] = on_show(table)
    table.flip()
    table.settle()

    assert on_show(table) == (rex,)
    assert len({line.key for line in ThingAMaBots.lines(table.events)}) == 3


def test_in_the_same_name_game_an_old_friend_brings_no_line():
    table = jane_again(GREEN, options=[TYPED, SAME_NAME])
    table.flip()
    table.settle()

    assert on_show(table) == ()


def test_a_spoken_name_is_no_line():
    table = deal(RED, options=[ALOUD])
    table.introduce("Jane")

    assert on_show(table) == ThingAMaBots.lines(table.events) == ()


def test_a_redacted_name_leaves_the_table_and_keeps_its_key_with_no_text():
    table = deal(RED)
    table.introduce("Jane")
    [jane] = on_show(table)

    told = [ThingAMaBots.redact_told(table.state, 0, event, None) for event in table.events]
    table.state = ThingAMaBots.redact_state(table.state, 0)

    assert [(line.key, line.text) for line in ThingAMaBots.lines(told)] == [(jane.key, "")]
    assert on_show(table) == ()
