"""The asides, and the story that is told from them."""

from games.rules.basics import HiddenEvent
from games.rules.thingamabots.actions import Undo
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import ONE_SCREEN
from tests.support.thingamabots import GREEN, RED, TEAL, deal, jane_again


def test_asides_are_stored_but_leave_no_trace_in_the_log():
    table = jane_again()
    table.settle()

    public = [event for event in table.events if not isinstance(event, HiddenEvent)]

    assert "Billy" in repr(table.events)
    assert list(table.state.log[1:]) == public
    assert table.state.logged == len(table.state.log)


def test_a_round_ends_with_the_name_that_was_to_be_remembered():
    table = jane_again(TEAL)
    table.flip()

    first, second = ThingAMaBots.chapters(table.events)

    told = [(flip.robot, flip.name) for flip in first.flips]
    assert told == [(RED, "Jane"), (GREEN, "Billy"), (RED, "Jane")]
    assert [(flip.robot, flip.name) for flip in second.flips] == [(TEAL, None)]


def test_a_win_that_was_undone_ends_no_round():
    table = deal(RED, RED, options=[ONE_SCREEN])
    table.introduce("", "")
    table.shout("name", table.ann)
    assert ThingAMaBots.chapters(table.events)[0].flips[-1].ends_round

    table.tap(Undo)

    assert not ThingAMaBots.chapters(table.events)[0].flips[-1].ends_round


def test_an_undone_flip_is_left_out_and_a_win_before_it_can_be_undone_too():
    table = jane_again(TEAL, options=[ONE_SCREEN])
    table.shout("name", table.ann, table.bo)
    table.shout("oops", table.cy)
    table.flip()

    def story():
        [only] = ThingAMaBots.chapters(table.events)
        races = ThingAMaBots.highlights([table.events])
        return [flip.robot for flip in only.flips], only.flips[-1].ends_round, len(races)

    for _ in ("the flip", "the Oops"):
        table.tap(Undo)
        assert story() == ([RED, GREEN, RED], True, 1)
    table.tap(Undo)
    assert story() == ([RED, GREEN, RED], False, 0)
