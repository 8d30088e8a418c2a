"""Someone who has only the code, and someone who is only standing in."""

from typing import get_args

import pytest
from asgiref.sync import sync_to_async

from games.live.commands import AnswerReturnRequest, Chat, VoteAsWatcher
from games.live.host_commands import HostCommand
from games.models import ReturnRequest
from games.nights import services as nights
from tests.support.cast import browser_of, read

STANDING_IN = "You're only standing in, so that has to wait for the host."
HOST_ONLY = "Only the host can do that."
NOT_ADMITTED = "That has to wait until one of this night's people is back."
# fmt: off
WHO_MAY = {
    # Host, stand-in, player and a latecomer who never met the host. A removed player has no socket.
    "choose_options": ("y y n n", {"game": "thing-thing", "pace": "relaxed"}),
    "seat_at_screen": ("y y n n", {"name": "Mia"}),
    "unseat_at_screen": ("y y n n", {"name": "Mia"}),
    "add_computer": ("y y n n", {}),
    "set_level": ("y y n n", {"attendee": 0, "level": "easy"}),
    "clear_place": ("y y n n", {"attendee": 0}),
    "play_again": ("y y n n", {}),
    "lock_night": ("y y n n", {"locked": "false"}),
    "deal_in": ("y y n n", {"attendee": 0}),
    "start_game": ("y y n n", {}),
    "pause_game": ("y y n n", {}),
    "move_seat": ("y n n n", {"attendee": 0, "to": 0}),
    "hand_star": ("y n n n", {"attendee": 0}),
    "hand_over": ("y n n n", {"attendee": 0}),
    "remove": ("y n n n", {"attendee": 0}),
    "let_back": ("y n n n", {"attendee": 0}),
    "rename_player": ("y n n n", {"attendee": 0, "name": "Newt"}),
    "answer_return_request": ("y n n n", {"return_request": 0, "confirmed": "true"}),
    "strike_card": ("y n n n", {"text": "No Such Card"}),
    "strike_nickname": ("y n n n", {"attendee": 0, "text": "Newt"}),
    "disconnect_tvs": ("y n n n", {}),
    "silence": ("y n n n", {"attendee": 0, "silenced": "true"}),
    "switch_talk": ("y n n n", {"off": "false"}),
    "switch_children": ("y n n n", {}),
    "strike_line": ("y n n n", {"line": 0}),
    "strike_argument": ("y n n n", {"move": 0}),
    "end_game": ("y n n n", {}),
}
WHO_MAY_JOIN_IN = {
    # A player, a watcher, a watcher who is silenced, and someone who has only the code.
    "say": ("y y n n", {"text": "Hello"}),
    "react": ("y y n n", {"emoji": "clap"}),
    "laugh_at": ("y y y n", {"line": "category-1-0"}),
    "vote_as_watcher": ("n y y n", {"aye": "false"}),
}
# fmt: on


async def everyone_goes(party, *tabs):
    for tab in tabs:
        await tab.closes()
    await party.waits(1)


async def stands_in(party):
    """Ann is away, Bo has the controls, and Cy is just playing."""
    ann, bo, cy = await party.gathers("Ann", "Bo", "Cy")
    await ann.closes()
    await party.waits(31)
    assert (await party.stored()).host == bo.user.pk
    return ann, bo, cy


async def is_allowed(tab, kind, fields):
    tab.regions.pop("alert", None)
    await tab.sends(kind, **fields)
    return "n" if tab.text("alert") in (STANDING_IN, HOST_ONLY) else "y"


async def test_everyone_may_send_what_the_table_says_and_no_more(party):
    ann, bo, cy = await stands_in(party)
    stranger, answers = await party.admits("Sal"), {kind: [] for kind in WHO_MAY}

    for tab in (stranger, cy, bo, ann):
        if tab is ann:
            await ann.opens()
        for kind, (_, fields) in WHO_MAY.items():
            answers[kind].insert(0, await is_allowed(tab, kind, fields))

    assert {kind: " ".join(each) for kind, each in answers.items()} == {
        kind: letters for kind, (letters, _) in WHO_MAY.items()
    }
    commands = get_args(HostCommand | AnswerReturnRequest)
    assert set(WHO_MAY) == {each.__struct_config__.tag for each in commands}


@pytest.mark.thorough
async def test_everyone_may_join_in_as_the_table_says_and_no_more(party):
    first, second, third = await party.deals("Ann", "Bo", "Cy")
    wes, sid = await party.admits("Wes"), await party.admits("Sid")
    await party.host.sends("silence", attendee=await party.attendee("Sid"), silenced="true")
    await first.plays("declare", cards=first.hand[:2], category="nice stuff")
    await second.plays("challenge", card=second.table[0])
    wait, answers = wes.field("prompt", "wait"), {kind: [] for kind in WHO_MAY_JOIN_IN}

    for tab in third, wes, sid, None:
        if not tab:
            await everyone_goes(party, *party.tabs)
            tab = await party.admits("Sal")
        for kind, (_, fields) in WHO_MAY_JOIN_IN.items():
            tab.regions.pop("alert", None)
            await tab.sends(kind, wait=wait, **fields)
            await party.waits(0.25)
            answers[kind].append("n" if tab.text("alert") else "y")

    assert {kind: " ".join(each) for kind, each in answers.items()} == {
        kind: letters for kind, (letters, _) in WHO_MAY_JOIN_IN.items()
    }
    assert set(answers) == {each.__struct_config__.tag for each in get_args(Chat | VoteAsWatcher)}


async def test_a_stand_in_is_shown_only_what_they_may_do(party):
    _, bo, _ = await stands_in(party)

    page = "".join(bo.regions.values())

    assert [kind for kind in WHO_MAY if f'value="{kind}"' in page] == [
        *("choose_options", "add_computer", "clear_place", "lock_night", "start_game")
    ]


@pytest.mark.thorough
async def test_a_stand_in_cannot_clear_someone_who_is_here(party):
    _, bo, cy = await stands_in(party)

    await bo.sends("clear_place", attendee=await party.attendee("Cy"))

    assert bo.text("alert") == "Cy is here, and only the host can remove someone."
    assert cy.close_code is None


async def test_a_stranger_at_a_night_that_everyone_has_left_never_gets_the_controls(party):
    ann, bo = await party.gathers("Ann", "Bo")
    await everyone_goes(party, ann, bo)
    stranger = await party.admits("Sal")

    await party.waits(120)
    await stranger.sends("remove", attendee=await party.attendee("Bo"))

    assert stranger.text("alert") == NOT_ADMITTED
    assert [each.name for each in (await party.stored()).people] == ["Ann", "Bo", "Sal"]


@pytest.mark.thorough
async def test_nor_one_who_was_never_there_at_the_same_time_as_the_host(party):
    [ann] = await party.gathers("Ann")
    await everyone_goes(party, ann)
    stranger = await party.admits("Sal")
    await everyone_goes(party, stranger)
    await ann.opens()
    await everyone_goes(party, ann)

    await stranger.opens()
    await party.waits(120)

    assert (await party.stored()).host == ann.user.pk


async def test_friends_who_came_while_the_host_was_sending_the_link_are_in_once_she_is_back(party):
    [ann] = await party.gathers("Ann")
    await everyone_goes(party, ann)
    bo = await party.admits("Bo")
    assert "Ann" not in bo.text("players")

    await ann.opens()
    assert bo.text("status").startswith("You’re in! Ann will start the game.")

    await ann.closes()
    await party.waits(31)
    assert (await party.stored()).host == bo.user.pk


async def test_a_host_who_leaves_sleeping_phones_still_hands_the_role_on(party):
    ann, bo = await party.gathers("Ann", "Bo")
    await bo.closes()
    await party.waits(60)

    await ann.sends("leave_night")

    assert ((night := await party.stored()).host, night.absent_host) == (bo.user.pk, None)


async def test_a_stand_in_can_free_the_hosts_seat_but_not_their_place(party):
    _, bo, _ = await stands_in(party)

    await bo.sends("clear_place", attendee=await party.attendee("Ann"))

    night = await party.stored()
    assert [len(night.people), *(each.name for each in night.next_players)] == [3, "Bo", "Cy"]


@pytest.mark.thorough
async def test_nor_sees_or_restarts_the_game_that_they_left_until_one_is_back(party):
    first, second = await party.deals("Ann", "Bo")
    await first.plays("declare", cards=first.hand[:2], category="our private joke")
    await party.host.sends("pause_game")
    await everyone_goes(party, first, second)
    await party.waits(700)

    stranger = await party.admits("Sal")
    page = await sync_to_async(lambda: browser_of(stranger.user).get(f"/night/{party.code}/"))()
    await stranger.sends("resume_game")
    await party.waits(600)

    assert "private joke" not in "".join(stranger.messages)
    assert "The host isn’t here just now" in stranger.text("status")
    assert ("isn’t here just now" in read(page), "private joke" in read(page)) == (True, False)
    state = (await party.stored()).match.state
    assert (state.turn.number, state.paused_at is not None) == (1, True)
    await second.opens()
    assert "our private joke" in stranger.text("table")


async def test_whoever_comes_after_a_game_is_not_shown_what_was_typed_in_it(party):
    first, second = await party.deals("Ann", "Bo")
    await first.plays("declare", cards=first.hand[:2], category="our private joke")
    await party.host.sends("end_game")
    await party.waits(1)

    latecomer = await party.admits("Sal")

    assert "our private joke" in second.text("log")
    assert "private joke" not in "".join(latecomer.messages)
    assert "/matches/" not in latecomer.regions["table"]


async def test_the_host_cannot_confirm_a_guest_who_is_connected(party, guest):
    ann, bo = await party.gathers("Ann", "Bo")
    await ann.sends("start_game")
    await type(guest).objects.filter(pk=bo.user.pk).aupdate(is_guest=True)
    await sync_to_async(browser_of().post)(
        f"/night/{party.code}/played-before/", {"guest": bo.user.pk, "name": "Bo"}
    )
    await party.settle()
    return_request = await ReturnRequest.objects.aget()

    await ann.sends("answer_return_request", return_request=return_request.pk, confirmed="true")

    assert ann.text("alert") == "Bo is connected in another browser, so this can't be them."
    assert "Yes, it's them" not in ann.text("door")
    await bo.closes()
    await party.waits(40)
    assert "Yes, it's them" in ann.text("door")


async def test_a_ninth_tab_closes_the_oldest_and_no_other(party):
    ann, bo = await party.gathers("Ann", "Bo")
    tabs = [bo, *(party.tab(bo.user, bo.cookie) for _ in range(8))]

    for tab in tabs[1:]:
        await tab.opens()

    assert [tab.close_code for tab in (*tabs, ann)] == [4409, *[None] * 9]


@pytest.mark.thorough
async def test_whoever_comes_back_after_everyone_has_left_for_good_is_the_host(party):
    ann, bo = await party.gathers("Ann", "Bo")
    for tab in (ann, bo):
        await tab.sends("leave_night")

    await sync_to_async(nights.join_night)(party.night_id, ann.user)
    await ann.closes()
    await ann.opens()

    assert ((night := await party.stored()).host, night.absent_host) == (ann.user.pk, None)
