"""The database or Redis goes away, the process stops, or one room breaks."""

import asyncio
from contextlib import contextmanager
from threading import Event

import pytest
from channels.layers import get_channel_layer
from django.db import OperationalError

from games.live import plans, writer
from games.live.sockets import TRY_AGAIN
from games.models import Attendee, Move
from games.nights import matches
from tests.games.live.talking import lines_on, reacts, says

NO_SUCH_SESSION = 2**31 - 1


@contextmanager
def database_down(party):
    def refuse(batch):
        return [(None, OperationalError("connection refused"))] * len(batch)

    party.expected_errors += len(party.hubs)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(writer, "_all_or_none", refuse)
        yield


async def test_while_the_database_is_down_everyone_is_told_and_moves_are_refused(party):
    ann, bo = await party.deals("Ann", "Bo")
    tv = await party.turns_on_tv()

    with database_down(party):
        await ann.plays("pass")
        assert ("couldn't be saved" in ann.text("alert"), bo.text("alert")) == (True, "")
        await party.waits(1)
        assert all("play is on hold" in tab.text("alert") for tab in (ann, bo, tv))
        await ann.plays("pass")
    await party.waits(1)

    assert all("The site is back" in tab.text("alert") for tab in (ann, bo, tv))
    assert len(ann.hand) == 7
    await ann.plays("pass")
    assert len(ann.hand) == 8


async def test_a_line_that_cannot_be_saved_is_refused_and_talk_goes_on_afterwards(party):
    ann, bo = await party.gathers("Ann", "Bo")

    with database_down(party):
        await says(bo, "Lost", draft=1)
        assert "couldn't be saved" in bo.text("alert")
        await party.waits(1)
        await says(bo, "Lost again", draft=2)
        assert ("play is on hold" in bo.text("alert"), bo.text("sent")) == (True, "")
    await party.waits(1)
    await says(bo, "Found", draft=3)

    assert (lines_on(ann), bo.text("sent")) == (["Bo: Found"], "3")


async def test_while_redis_is_down_lines_still_cross_and_reactions_stay_in_their_process(
    party, monkeypatch
):
    ann, bo = await party.gathers("Ann", "Bo")
    await bo.closes()
    await bo.opens(party.new_hub())

    async def refuse(*_):
        raise ConnectionError

    party.expected_errors += 1
    monkeypatch.setattr(get_channel_layer(), "group_send", refuse)
    await reacts(ann)
    await says(ann, "Hello")
    await party.waits(11)

    assert (ann.text("reactions"), bo.text("reactions")) == ("👏A", "")
    assert lines_on(bo) == ["Ann: Hello"]


async def test_an_outage_is_noticed_with_no_move_and_times_nobody_out(party):
    ann, bo = await party.deals("Ann", "Bo")
    await bo.closes()
    await bo.opens(hub=party.new_hub())
    await party.waits(60)

    with database_down(party):
        await party.waits(11)
        assert "play is on hold" in ann.text("alert")
        await party.waits(120)
    await party.waits(1)

    assert (len(ann.hand), ann.seconds_left, bo.seconds_left) == (7, 90, 90)
    assert "offline" not in ann.text("players") + bo.text("players")
    assert (await party.stored()).host == party.host.user.pk


async def test_a_write_that_was_held_up_costs_nobody_their_time(party, monkeypatch):
    ann, bo = await party.deals("Ann", "Bo")
    write_state = matches.write_state

    def stalls_once(*args):
        monkeypatch.setattr(matches, "write_state", write_state)
        party.clock.time += 40_000
        write_state(*args)

    monkeypatch.setattr(matches, "write_state", stalls_once)
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")

    assert (len(bo.table), bo.seconds_left) == (2, 30)


async def test_a_database_that_stops_answering_puts_play_on_hold(party, monkeypatch):
    ann, bo = await party.deals("Ann", "Bo")
    write_state, frozen, thawed = matches.write_state, Event(), Event()

    def freezes(*args):
        frozen.set()
        assert thawed.wait(30)
        write_state(*args)

    monkeypatch.setattr(matches, "write_state", freezes)
    await ann.starts_sending("pass", turn=1)
    assert await asyncio.to_thread(frozen.wait, 30)
    party.clock.jump(10)
    for _ in range(20):
        await asyncio.sleep(0)
    bo.read()
    told = bo.text("alert")
    thawed.set()
    await party.settle()

    assert "play is on hold" in told
    assert "The site is back" in bo.text("alert")
    assert (len(ann.hand), bo.seconds_left) == (8, 90)


async def test_a_deadline_is_not_played_while_play_is_on_hold(party):
    ann, bo = await party.deals("Ann", "Bo")
    await party.waits(81)
    [room] = party.hub.rooms.values()

    await room.hold()
    await party.waits(9)

    assert (len(ann.hand), bo.seconds_left) == (7, 90)


async def test_a_room_that_empties_during_an_outage_is_freed(party):
    tabs = await party.deals("Ann", "Bo")

    with database_down(party):
        await party.waits(11)
        for tab in tabs:
            await tab.closes()

        assert party.hub.rooms == {}


async def test_while_redis_is_down_a_move_reaches_another_process_in_a_second(party, monkeypatch):
    async def refuse(*args):
        raise ConnectionError("connection refused")

    party.expected_errors = 2
    layer = get_channel_layer()
    with monkeypatch.context() as patch:
        for method in ("group_add", "group_send", "receive"):
            patch.setattr(layer, method, refuse)
        ann, bo = await party.deals("Ann", "Bo")
        await bo.closes()
        await bo.opens(hub=party.new_hub())
        await ann.plays("pass")
        assert "Your turn!" not in bo.text("status")
        await party.waits(1)
        assert "Your turn!" in bo.text("status")
    await party.waits(1)

    await bo.plays("pass")
    assert "Your turn!" in ann.text("status")


async def test_stopping_finishes_the_move_under_way_and_sends_pages_elsewhere(party):
    ann, bo = await party.deals("Ann", "Bo")
    [room] = party.hub.rooms.values()
    [socket] = [each for each in room.sockets if each.ticket.user == ann.user.pk]

    await socket.receive('{"body": {"kind": "pass", "turn": "1"}}')
    await party.hubs.pop().close()
    await party.settle()

    assert len(ann.hand) == 8
    assert (ann.close_code, bo.close_code) == (TRY_AGAIN, TRY_AGAIN)
    assert await Move.objects.filter(action__contains='"pass"').acount() == 1


async def test_a_table_whose_other_process_stops_gets_its_time_back(party):
    ann, bo = await party.deals("Ann", "Bo")
    await ann.closes()
    await ann.opens(hub=party.new_hub())
    await party.waits(89)

    await party.hubs.pop().close()
    await party.settle()

    assert bo.seconds_left == 90


@pytest.mark.postgres
async def test_a_deadline_is_put_off_once_for_someone_whose_process_was_killed(party):
    ann, bo = await party.deals("Ann", "Bo")
    await party.waits(75)
    await ann.closes()
    await Attendee.objects.filter(user=ann.user).aupdate(held_by=NO_SUCH_SESSION)

    await party.waits(15)
    assert ("missed" in bo.text("log"), bo.seconds_left) == (False, 90)

    await party.waits(90)
    assert "missed their turn" in bo.text("log")


@pytest.mark.postgres
async def test_someone_who_closes_their_tab_is_no_longer_held_by_any_process(party):
    ann, bo = await party.deals("Ann", "Bo")

    await ann.closes()

    held = Attendee.objects.exclude(held_by=None).values_list("user", flat=True)
    assert [user async for user in held] == [bo.user.pk]


async def test_a_table_that_no_process_has_stamped_lately_gets_its_time_back(party):
    ann, bo = await party.deals("Ann", "Bo")
    for tab in (ann, bo):
        await tab.closes()
    await party.waits(13)

    await ann.opens(hub=party.new_hub())

    assert ann.seconds_left == 90


@pytest.mark.thorough
async def test_an_error_in_one_room_stays_in_that_room(party, monkeypatch, caplog):
    ann, _ = await party.deals("Ann", "Bo")
    broken, expiry = party.night_id, plans.expiry
    cy, _ = await party.deals("Cy", "Di")

    def fails_at_one_night(night, now):
        assert night.id != broken
        return expiry(night, now)

    with monkeypatch.context() as patch:
        patch.setattr(plans, "expiry", fails_at_one_night)
        await party.waits(90)
    party.expected_errors = caplog.text.count(f"Night {broken} failed")

    assert party.expected_errors
    assert (len(ann.hand), len(cy.hand)) == (7, 8)
    await party.waits(1)
    assert len(ann.hand) == 8


async def test_the_checks_of_two_rooms_stay_apart_after_a_delay(party):
    [ann] = await party.gathers("Ann")
    await party.waits(0.2)
    [bo] = await party.gathers("Bo")
    party.clock.time += 14_000
    await party.waits(0)
    before = ann.pings, bo.pings

    await party.waits(5.7)

    assert (ann.pings, bo.pings) == (before[0], before[1] + 1)
