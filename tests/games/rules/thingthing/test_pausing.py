"""Pauses, deserted games, restarts and skipped waits."""

from games.rules import changes
from games.rules.basics import Result
from games.rules.pace import HOUR, Pace
from tests.support.thingthing import deal_usual, old_stories

from ..refusals import refused

DAY = 24 * 60 * 60


def test_nothing_happens_during_a_pause():
    table = old_stories()
    table.pause()

    table.wait(3600)

    assert table.cards == ["Apple", "Moses", "Napoleon"]
    with refused("The game is paused."):
        table.bo.adds("Dragon")
    with refused("The game is paused."):
        table.skip()


def test_a_pause_begins_once_and_ends_once():
    table = deal_usual()
    table.pause()
    with refused("The game is already paused."):
        table.pause()
    table.resume()
    with refused("The game isn't paused."):
        table.resume()


def test_a_game_resumes_with_full_timers():
    table = old_stories()
    table.wait(10)
    table.bo.adds("Dragon")
    table.pause()
    table.wait(100)

    table.resume()

    assert table.seconds_left == 30


def test_a_held_challenge_resumes_with_its_full_time():
    table = old_stories(2)
    table.bo.challenges("Apple")
    table.ann.holds()
    table.wait(40)
    table.pause()
    table.wait(100)

    table.resume()

    assert table.seconds_left == 45


def test_anyone_can_end_a_pause_older_than_ten_minutes():
    table = deal_usual()
    table.pause()
    table.wait(599.999)
    with refused("Only the host can end a pause in its first ten minutes."):
        table.resume(by_host=False)
    table.wait(0.001)

    table.resume(by_host=False)

    assert table.seconds_left == 90


def test_a_game_with_no_person_connected_pauses_and_resumes_with_full_timers():
    table = deal_usual(computers=["cy"])
    table.ann.disconnects()
    table.wait(80)
    assert table.seconds_left == 10
    table.bo.disconnects()
    table.wait(DAY - 1)

    table.bo.connects()

    assert (table.whose_turn, table.seconds_left) == ("ann", 90)


def test_a_game_pauses_when_the_last_connected_person_leaves():
    table = deal_usual(computers=["cy"])
    table.ann.disconnects()

    table.bo.leaves()

    assert table.state.paused


def test_a_reconnect_does_not_end_the_hosts_pause():
    table = deal_usual(2)
    table.pause()
    table.ann.disconnects()
    table.bo.disconnects()

    table.ann.connects()

    with refused("The game is paused."):
        table.ann.passes()


def test_a_deserted_game_is_abandoned_after_24_hours():
    table = deal_usual(2)
    table.ann.disconnects()
    table.bo.disconnects()
    table.wait(DAY - 1)
    assert table.result is None

    table.wait(1)

    assert table.result == Result(places=(), loser=None, abandoned=True)


def test_coming_back_after_24_hours_finds_the_game_abandoned():
    table = deal_usual(2)
    table.ann.disconnects()
    table.bo.disconnects()
    table.now += 25 * HOUR

    table.ann.connects()

    assert table.result.abandoned


def test_after_a_restart_an_overdue_wait_begins_again():
    table = old_stories()
    table.bo.challenges("Apple")
    table.now += HOUR

    table.apply(changes.Recover())

    assert (table.hearing, table.seconds_left) == (("bo", "Apple"), 60)


def test_the_host_can_skip_any_wait_which_plays_its_default():
    table = old_stories(bo=["Dragon", "Boredom"])
    table.bo.challenges("Apple")

    table.skip()
    assert "Apple" in table.ann.hand
    table.skip()
    assert table.discards == ["Moses", "Napoleon"]
    table.skip()
    assert table.bo.hand == ["Dragon", "Boredom", "Spare 1"]


def test_anyone_can_skip_a_wait_older_than_three_minutes():
    table = deal_usual(pace=Pace.NO_TIMERS)
    table.wait(100)
    table.ann.passes()
    table.wait(179.999)
    with refused("Only the host can skip a wait in its first three minutes."):
        table.skip(by_host=False)
    table.wait(0.001)

    table.skip(by_host=False)

    assert table.whose_turn == "cy"


def test_a_skip_tapped_twice_skips_once():
    table = old_stories()
    table.bo.challenges("Apple")
    table.bo.challenges("Moses")
    skip = changes.Skip(table.game.wait(table.state).name, by_host=True)
    table.apply(skip)

    with refused("The game has already moved on."):
        table.apply(skip)
