"""One device on the table, and younger players."""

import msgspec
import pytest

from games.rules.thingamabots import actions, events
from games.rules.thingamabots.options import ONE_SCREEN, YOUNGER
from games.rules.thingamabots.state import Outcome, State
from tests.support.thingamabots import GREEN, PINK, RED, TEAL, deal, jane_again, just_flipped

from ..refusals import refused

SHARED = [ONE_SCREEN]
YOUNG = [ONE_SCREEN, YOUNGER]


def host_view(table):
    return table.game.view(table.state, table.everyone)


def test_flip_means_that_nobody_called_and_there_are_no_timers():
    table = jane_again(options=SHARED)
    assert (table.piles.center, table.seconds_left) == ((RED, GREEN, RED), None)
    table.shout("name", table.bo)
    assert table.bo.wins == [RED, GREEN, RED]


def test_several_players_tapped_are_a_jinx():
    table = just_flipped(RED, options=SHARED, cy=[TEAL, RED])
    table.shout("bot", table.bo, table.ann, table.bo)
    assert (table.ann.wins, table.bo.wins) == ([TEAL], [RED])


@pytest.mark.parametrize("call", ["bot", "oops"])
def test_a_slip_costs_a_card_and_the_others_may_still_win(call):
    table = jane_again(options=SHARED, ann=[TEAL, PINK])
    table.shout(call, table.ann)
    with refused("You get one call on each card."):
        table.shout("name", table.ann)
    table.shout("name", table.bo)
    assert (table.ann.wins, table.bo.wins) == ([PINK], [RED, GREEN, RED])


def test_the_site_knows_a_name_on_a_new_bot_is_wrong_and_no_card_is_owed():
    table = just_flipped(RED, options=SHARED)
    table.shout("name", table.bo)
    assert (table.bo.outcome, table.bo.owes) == (Outcome.OOPS, 0)


def test_the_site_asks_whether_anyone_remembers_before_a_duh():
    table = jane_again(options=SHARED)
    with refused("Nothing has been forgotten just now."):
        table.tap(actions.Forget)
    table.flip()
    assert table.view.status.situation == "anyone"
    with refused("First say whether anyone remembers this one."):
        table.flip()
    table.tap(actions.Forget)
    assert table.piles.duh == ((RED, GREEN, RED),)


def test_someone_who_remembers_when_asked_wins_the_pile():
    table = jane_again(PINK, options=SHARED)
    table.flip()
    table.shout("name", table.ann)
    table.flip()
    assert (table.ann.wins, table.piles.center) == ([RED, GREEN, RED], (PINK,))


def test_undo_takes_back_one_ruling_at_a_time():
    table = jane_again(options=SHARED, ann=[TEAL, PINK])
    table.shout("oops", table.ann)
    table.shout("name", table.bo)
    table.tap(actions.Undo)
    table.shout("name", table.cy)
    assert [chair.wins for chair in table.chairs] == [[PINK], [], [RED, GREEN, RED]]


def test_a_duh_can_be_undone():
    table = jane_again(options=SHARED)
    table.flip()
    table.tap(actions.Forget)
    table.tap(actions.Undo)
    assert (table.piles.duh, table.view.status.situation) == ((), "anyone")


def test_undo_goes_back_through_rulings_and_flips_to_the_deal():
    table = deal(RED, GREEN, RED, RED, options=SHARED)
    steps = [table.flip] * 4 + [lambda: table.shout("name", table.bo), table.flip]
    steps += [lambda: table.shout("bot", table.cy), lambda: table.shout("oops", table.ann)]

    def scene():
        state = table.state
        names = [each for each in state.names if each.live]
        return state.piles, names, state.last_card, state.phase, state.flips, state.next_flipper

    scenes = []
    for step in steps:
        scenes.append(scene())
        step()
    for before in reversed(scenes):
        table.tap(actions.Undo)
        assert scene() == before
    with refused("There's nothing more to undo."):
        table.tap(actions.Undo)


def test_undo_goes_back_ten_steps_and_no_more():
    table = deal(*range(11), options=SHARED)
    table.introduce(*[""] * 11)
    for _ in range(10):
        table.tap(actions.Undo)
    assert table.state.flips == 1
    with refused("There's nothing more to undo."):
        table.tap(actions.Undo)


def test_a_doubled_undo_takes_back_one_step():
    table = jane_again(options=SHARED)
    table.shout("name", table.bo)
    steps = host_view(table).actions.tabletop.undo_steps
    table.tap(actions.Undo, steps)
    with refused("The table has changed since that tap, so nothing was undone."):
        table.tap(actions.Undo, steps)


def test_a_game_with_phones_or_with_a_result_stores_nothing_to_undo():
    finished = just_flipped(RED, options=SHARED, ends=True)
    finished.flip()
    assert (jane_again().state.undoable, finished.state.undoable) == ((), ())


def test_the_one_undo_point_of_a_game_stored_by_the_first_release_still_works():
    table = jane_again(options=SHARED)
    table.shout("name", table.bo)
    stored = msgspec.json.decode(msgspec.json.encode(table.state))
    stored["before_ruling"] = stored.pop("undo_points")[-1]
    del stored["before_ruling"]["flipped"]
    table.state = msgspec.json.decode(msgspec.json.encode(stored), type=State)

    table.flip()
    table.tap(actions.Undo)
    table.tap(actions.Undo)

    assert (table.bo.wins, table.piles.center) == ([], (RED, GREEN, RED))
    assert not host_view(table).actions.tabletop.may_undo


@pytest.mark.parametrize(
    ("options", "piles", "rulings", "reasons"),
    [
        (SHARED, {}, [("oops", 1)], ["no_card"]),
        (SHARED, {"bo": [PINK]}, [("oops", 1)], [None]),
        (YOUNG, {"ann": [RED]}, [("bot", 1)], ["safe"]),
        (SHARED, {"ann": [RED]}, [("oops", 0), ("bot", 1)], [None, "no_pile"]),
        (YOUNG, {"cy": [RED]}, [("oops", 2), ("bot", 1)], [None, "no_pile"]),
        (SHARED, {"ann": [RED]}, [("bot", 1), ("bot", 2)], [None, "taken"]),
        (SHARED, {"ann": [RED]}, [("bot", 1, 2)], [None, "too_few"]),
    ],
)
def test_the_verdict_says_why_a_ruling_moved_no_cards(options, piles, rulings, reasons):
    table = just_flipped(RED, options=options, **piles)
    for call, *seats in rulings:
        table.tap(actions.Shout, call, tuple(seats))
    assert [call.unmoved for call in table.view.table.calls] == reasons


def test_the_cards_to_go_count_down_to_the_last_whose_status_names_the_right_button():
    table = deal(RED, GREEN, PINK, RED, options=SHARED, ends=True)
    for to_go in (4, 3, 2, 1):
        assert host_view(table).actions.tabletop.flips_left == to_go
        table.flip()

    def situations():
        return host_view(table).status.situation, table.view.status.situation

    assert situations() == ("last_shout", "await_shout")
    table.shout("name", table.bo)
    assert situations() == ("count", "last_card")


@pytest.mark.parametrize(
    ("seats", "sentence"),
    [((), "First tap whoever shouted."), ((3,), "That player isn't in this game.")],
)
def test_a_shout_needs_a_player(seats, sentence):
    with refused(sentence):
        jane_again(options=SHARED).tap(actions.Shout, "name", seats)


def test_the_game_ends_on_the_flip_after_the_last_card():
    table = jane_again(options=SHARED, ends=True)
    table.shout("name", table.bo)
    assert table.result is None
    table.flip()
    assert table.result.firsts == (1,)


def test_a_player_with_a_phone_cannot_tap_in_a_shout():
    with refused("That's only for a game on one screen."):
        jane_again().ann.does(actions.Shout(3, "name", (0,)))


def test_with_younger_players_the_flipper_judges_and_cannot_call():
    table = jane_again(options=YOUNG)
    assert table.view.status.judge == table.cy.seat
    with refused("Whoever flipped the card is the judge, and can't call."):
        table.shout("name", table.bo, table.cy)


def test_a_call_on_a_younger_flippers_own_pile_wins_nothing_and_is_no_oops():
    table = just_flipped(RED, options=YOUNG, ann=[TEAL, RED], bo=[PINK])
    table.shout("bot", table.bo)
    assert (table.ann.wins, table.bo.wins) == ([TEAL, RED], [PINK])
    assert table.told(events.Safe) == [events.Safe(0)]


def test_a_call_on_the_flippers_safe_pile_is_not_shown_as_a_win():
    table = just_flipped(RED, options=YOUNG, ann=[TEAL, RED])
    table.shout("bot", table.bo)
    assert table.bo.outcome == "beaten"


def test_other_piles_are_not_safe_on_a_younger_players_flip():
    table = just_flipped(RED, options=YOUNG, ann=[TEAL, RED], cy=[PINK, RED])
    table.shout("bot", table.bo)
    assert [chair.wins for chair in table.chairs] == [[TEAL, RED], [PINK, RED], []]
