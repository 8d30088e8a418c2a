"""Who gets a night's socket."""

import pytest
from asgiref.sync import sync_to_async

from games.nights import services as nights

HOST = (b"host", b"localhost:8000")


async def test_a_socket_that_connects_gets_every_region(party):
    [ann] = await party.gathers("Ann")

    assert len(ann.messages) == 1
    assert {"players", "status", "table", "hand", "actions", "log"} <= set(ann.regions)


async def test_the_lobby_shows_each_arrival(party):
    [ann] = await party.gathers("Ann")
    assert ann.text("status") == "Thing Thing needs at least 2 players."

    await party.admits("Bo")

    assert "Bo" in ann.text("players")
    assert "two players have no judge" in ann.text("status")


async def test_someone_who_has_not_joined_is_sent_nothing(party):
    await party.gathers("Ann")
    outsider, stranger = await party.visitor("Zed"), party.tab(None, "")

    for tab in (outsider, stranger):
        await tab.opens()
        await tab.sends("start_game")
        assert (tab.close_code, tab.messages) == (4403, [])


async def test_a_wrong_code_opens_no_night_and_any_letter_case_does(party):
    [ann] = await party.gathers("Ann")
    wrong, lower = party.tab(ann.user, ann.cookie), party.tab(ann.user, ann.cookie)

    await wrong.opens(code="AAAAA")
    await lower.opens(code=party.code.lower())

    assert (wrong.close_code, wrong.messages) == (4403, [])
    assert "Ann" in lower.text("players")


@pytest.mark.sweep
@pytest.mark.parametrize(
    "headers",
    [
        [HOST],
        [HOST, (b"origin", b"null")],
        [HOST, (b"origin", b"http://elsewhere.example")],
        [HOST, (b"origin", b"http://localhost:9000")],
        [HOST, (b"origin", b"http://[")],
        [(b"host", b"elsewhere.example"), (b"origin", b"http://elsewhere.example")],
        [],
    ],
)
async def test_only_this_sites_own_pages_get_a_socket(party, headers):
    [ann] = await party.gathers("Ann")

    assert not await party.tab(ann.user, ann.cookie).opens(headers=headers)


async def test_a_leavers_sockets_close_and_do_not_open_again(party):
    ann, bo = await party.gathers("Ann", "Bo")
    other_tab = party.tab(bo.user, bo.cookie)
    await other_tab.opens()

    await bo.sends("leave_night")

    assert (bo.close_code, other_tab.close_code) == (4403, 4403)
    assert "Bo" not in ann.text("players")
    await bo.closes()
    await bo.opens()
    assert (bo.close_code, bo.messages) == (4403, [])


async def test_closing_the_night_closes_its_sockets(party):
    tabs = await party.deals("Ann", "Bo")

    await sync_to_async(nights.close_night)(party.night_id)
    await party.settle()

    assert [tab.close_code for tab in tabs] == [4403, 4403]


async def test_the_host_can_clear_the_place_of_someone_who_has_gone_home(party):
    ann, bo = await party.gathers("Ann", "Bo")
    await bo.closes()
    assert "Clear" not in ann.text("players")
    await party.waits(40)
    assert "Bo offline Clear" in ann.text("players")

    await ann.sends("clear_place", attendee=await party.attendee("Bo"))

    assert "Bo" not in ann.text("players")


async def test_a_room_goes_with_its_last_socket(party):
    ann, bo = await party.deals("Ann", "Bo")

    await ann.closes()
    assert list(party.hub.rooms) == [party.night_id]
    await bo.closes()

    assert party.hub.rooms == {}
    assert len(party.clock.timers) == 1, "only the presence stamp is left"


@pytest.mark.thorough
async def test_a_socket_that_has_guessed_too_many_codes_is_refused_the_right_one(party):
    await party.gathers("Ann")
    tv = await party.turns_on_tv()
    assert tv.close_code is None

    for _ in range(30):
        await tv.closes()
        await tv.opens(code="BBBBB")
    await tv.closes()
    await tv.opens()

    assert tv.close_code == 4403
