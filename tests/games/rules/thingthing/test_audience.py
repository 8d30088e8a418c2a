"""What the watchers' votes in a hearing count for."""

import pytest

from games.rules.pace import Pace
from games.rules.thingthing.events import Overruled, WatchersVoted, WentOutAlone
from tests.support.thingthing import deal_usual, old_stories

from ..refusals import refused

FITS, DOESNT = True, False


def watched_hearing(seats=2, **options):
    """Bo has challenged Ann's Apple."""
    table = old_stories(seats, **options)
    table.is_watched()
    table.bo.challenges("Apple")
    return table


def with_the_only_judge_away(**options):
    """Cy has challenged Bo's Dragon, and Ann is away."""
    table = deal_usual(**options)
    table.is_watched()
    table.ann.disconnects()
    table.skip()
    table.bo.declares("small things", "Dragon", "Giant Crab", "Boredom")
    table.cy.challenges("Dragon")
    return table


def vote(table, *votes, of):
    for voter, aye in enumerate(votes):
        table.watcher_votes(voter, aye, of=of)


def was_overruled(table):
    return [each.seat for each in table.told(Overruled)] == [None]


def test_watchers_vote_in_hearings_and_everyone_sees_their_tally():
    table = watched_hearing(3)

    vote(table, FITS, DOESNT, FITS, of=3)

    for view in (table.view, table.ann.view, table.bo.view, table.cy.view):
        assert (view.table.stage.ayes, view.table.stage.noes) == (2, 1)


def test_watchers_neither_overrule_a_judge_nor_hold_one_up():
    table = watched_hearing(3)
    vote(table, FITS, FITS, of=3)
    table.ann.declines()

    table.cy.says_it_doesnt()

    assert "Apple" in table.ann.hand
    assert table.told(WatchersVoted) == [WatchersVoted(2, 0)]


@pytest.mark.parametrize(
    ("votes", "overrules"),
    [
        ([FITS], True),
        ([FITS, DOESNT, FITS], True),
        ([FITS, DOESNT], False),
        ([DOESNT], False),
        ([], False),
    ],
)
def test_where_no_player_can_judge_a_majority_of_the_watchers_who_vote_overrules(votes, overrules):
    table = watched_hearing()
    vote(table, *votes, of=9)
    assert table.hearing

    table.run_out_the_clock()

    assert (was_overruled(table), "Apple" in table.cards) == (overrules, overrules)


def test_watchers_decide_nothing_at_a_rated_table_whose_only_judge_is_away():
    table = with_the_only_judge_away()
    assert (table.seconds_left, table.view.status.situation) == (6, "await_plea")
    assert not table.game.poll(table.state).decides

    vote(table, FITS, of=1)
    table.run_out_the_clock()

    assert "Dragon" in table.bo.hand


def test_watchers_decide_nothing_at_a_rated_table_that_a_leaver_has_brought_down_to_two():
    table = watched_hearing(3)
    table.cy.leaves()

    vote(table, FITS, of=1)
    table.run_out_the_clock()

    assert "Apple" in table.ann.hand


def test_watchers_decide_in_practice_when_no_player_can_judge():
    table = with_the_only_judge_away(computers=["bo", "cy"])

    vote(table, FITS, of=1)

    assert was_overruled(table)


def test_a_judge_who_comes_back_takes_the_decision_from_the_watchers():
    table = with_the_only_judge_away(computers=["bo", "cy"])
    vote(table, FITS, of=3)

    table.ann.connects()
    assert table.seconds_left == 60
    table.watcher_votes(1, FITS, of=3)
    table.ann.says_it_doesnt()
    table.run_out_the_clock()

    assert "Dragon" in table.bo.hand


def test_a_latecomer_who_is_dealt_in_takes_the_decision_from_the_watchers():
    table = watched_hearing()
    vote(table, FITS, of=3)

    table.deal_in("cy")
    table.run_out_the_clock()

    assert "Apple" in table.ann.hand


def test_a_game_that_watchers_have_decided_cannot_become_rated():
    table = watched_hearing()
    vote(table, FITS, of=1)

    with refused("The watchers have decided a challenge, so it's too late to be dealt in."):
        table.deal_in("cy")


def test_a_majority_that_the_others_cannot_turn_round_overrules_at_once():
    table = watched_hearing()
    vote(table, FITS, FITS, of=4)
    assert table.hearing

    table.watcher_votes(2, FITS, of=4)

    assert was_overruled(table)
    with refused("A judge has backed that card, so it stays."):
        table.bo.challenges("Apple")


@pytest.mark.parametrize(
    ("pace", "seconds"), [(Pace.STANDARD, 10), (Pace.RELAXED, 30), (Pace.NO_TIMERS, 10)]
)
def test_watchers_who_decide_have_ten_seconds(pace, seconds):
    table = watched_hearing(pace=pace)

    assert (table.seconds_left, table.view.status.situation) == (seconds, "await_watchers")


def test_a_plea_gives_the_watchers_their_ten_seconds_again_and_declining_does_not():
    pleaded, declined = watched_hearing(), watched_hearing()
    pleaded.wait(4)
    declined.wait(4)

    pleaded.ann.pleads("Snow White")
    declined.ann.declines()

    assert (pleaded.seconds_left, declined.seconds_left) == (10, 6)


def test_a_plea_that_is_struck_takes_no_time_from_the_watchers():
    table = watched_hearing()
    table.wait(4)
    table.ann.pleads("Snow White")

    table.state = table.game.unsay_state(table.state, 0, {"Snow White"})

    assert ("Snow White" in str(table.state), table.seconds_left) == (False, 10)


def test_once_all_have_voted_against_only_the_owner_is_waited_for():
    table = watched_hearing()

    vote(table, DOESNT, DOESNT, of=2)

    assert (table.seconds_left, table.view.status.situation) == (6, "await_plea")


def test_a_watcher_who_arrives_in_a_hearing_can_vote():
    table = old_stories(2)
    table.bo.challenges("Apple")
    table.wait(5)

    table.is_watched()
    table.wait(4)
    vote(table, FITS, of=1)

    assert was_overruled(table)


def test_nobody_waits_for_watchers_who_have_gone_and_their_votes_count():
    table = watched_hearing()
    vote(table, FITS, of=3)
    table.wait(7)

    table.is_watched(False)

    assert was_overruled(table)


def test_a_watcher_votes_once_in_a_hearing_and_afresh_in_the_next():
    table = watched_hearing()
    table.bo.challenges("Moses")
    on_apple = table.game.poll(table.state).wait
    vote(table, DOESNT, of=2)
    with refused("You've already voted."):
        vote(table, FITS, of=2)
    table.run_out_the_clock()

    with refused("That vote is over."):
        table.watcher_votes(1, FITS, of=2, wait=on_apple)
    vote(table, FITS, of=2)

    assert (table.view.table.stage.ayes, table.view.table.stage.noes) == (1, 0)


def test_there_is_no_vote_outside_a_hearing():
    with refused("That vote is over."):
        vote(old_stories(2), FITS, of=1)


def test_a_pause_stops_the_voting_keeps_the_votes_and_gives_back_the_time():
    table = watched_hearing()
    vote(table, FITS, of=3)
    table.wait(9)
    table.pause()
    with refused("The game is paused."):
        table.watcher_votes(1, FITS, of=3)

    table.resume()

    assert (table.seconds_left, table.view.table.stage.ayes) == (10, 1)


def test_the_hosts_skip_counts_the_votes_so_far():
    table = watched_hearing()
    vote(table, FITS, of=3)

    table.skip()

    assert was_overruled(table)


def test_a_watchers_vote_is_no_move_that_makes_a_game_contested():
    table = deal_usual(ann=["Apple", "Moses"], computers=["cy"])
    table.is_watched()
    table.ann.declares("things in old stories", "Apple", "Moses")
    table.cy.challenges("Apple")

    vote(table, FITS, FITS, of=2)
    table.cy.withdraws()
    table.finish_turn()

    assert table.told(WentOutAlone) == [WentOutAlone(table.ann.seat)]
