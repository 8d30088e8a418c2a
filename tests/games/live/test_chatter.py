"""Lines, laughs and reactions are taken in batches, beside the moves."""

import asyncio

import pytest

from games.live import plans
from games.live.chatter import Chatter
from games.live.recovery import Recovery
from games.live.rendering import Renderer
from games.models import Laugh, TalkLine
from games.nights import talk
from tests.games.live.talking import lines_on, messages_with, says


async def test_a_laugh_is_counted_on_every_page_of_every_process(party):
    ann, bo, cy = await party.deals("Ann", "Bo", "Cy")
    await cy.closes()
    await cy.opens(party.new_hub())
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")

    await bo.sends("laugh_at", line=bo.field("table", "line"))

    assert ["😂 1" in tab.text("table") for tab in (ann, bo, cy)] == [True] * 3
    assert [bool(tab.field("table", "line")) for tab in (ann, bo, cy)] == [False, False, True]
    assert await Laugh.objects.acount() == 1


async def test_reactions_are_merged_and_reach_another_process(party):
    ann, bo, cy = await party.gathers("Ann", "Bo", "Cy")
    await cy.closes()
    await cy.opens(party.new_hub())
    await ann.sends("say", text="Hello")

    for tab in ann, bo, ann, bo:
        await tab.sends("react", emoji="clap")
    await party.waits(1)

    for tab in ann, cy:
        assert sum('id="reactions"' in message for message in tab.messages) == 1
        assert tab.text("reactions") == "👏2"
    assert await TalkLine.objects.acount() == 1


async def test_a_watcher_decides_a_challenge_between_two(party):
    ann, bo = await party.deals("Ann", "Bo")
    wes = await party.admits("Wes")
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")
    await bo.plays("challenge", card=bo.table[0], reason="Not nice")

    await wes.sends("vote_as_watcher", wait=wes.field("prompt", "wait"), aye="true")

    assert "The watchers overruled the challenge" in bo.text("log")


@pytest.mark.thorough
@pytest.mark.parametrize("crowd", [3, pytest.param(50, marks=pytest.mark.thorough)])
async def test_a_flood_makes_one_batch_a_quarter_second(party, crowd):
    ann, bo = await party.deals("Ann", "Bo")
    watchers = [await party.admits(f"Wes {number}") for number in range(crowd)]
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")
    line, version = bo.field("table", "line"), (await party.stored()).version
    await bo.sends("react", emoji="clap")

    for step in range(20):
        for watcher in watchers:
            await watcher.starts_sending("react", emoji="clap")
        for watcher in watchers[step::20]:
            await watcher.starts_sending("laugh_at", line=line)
        await party.settle()
        await party.waits(0.05)

    assert len(messages_with(ann, "reactions")) == 1 + 4
    assert ann.text("reactions") == f"👏{crowd}"
    assert (await party.stored()).version - version <= 4
    assert await Laugh.objects.acount() == crowd


async def test_a_move_is_never_behind_more_than_one_batch(party, monkeypatch):
    ann, bo = await party.deals("Ann", "Bo")
    order, loop, take, request = [], asyncio.get_running_loop(), Chatter.take, plans.request
    store = talk.store

    async def meanwhile():
        party.clock.time += 1000
        await bo.starts_sending("say", text="Second")
        for _ in range(20):
            await asyncio.sleep(0)
        await ann.starts_sending("pass", turn=1)
        for _ in range(20):
            await asyncio.sleep(0)

    def slow_store(*args):
        monkeypatch.setattr(talk, "store", store)
        asyncio.run_coroutine_threadsafe(meanwhile(), loop).result()
        return store(*args)

    monkeypatch.setattr(talk, "store", slow_store)
    monkeypatch.setattr(Chatter, "take", lambda *args: order.append("batch") or take(*args))
    monkeypatch.setattr(plans, "request", lambda *args: order.append("move") or request(*args))

    await says(bo, "First")

    assert order == ["batch", "move", "batch"]
    assert (len(ann.hand), len(lines_on(ann))) == (8, 2)


@pytest.mark.thorough
async def test_talk_goes_on_after_a_batch_was_dropped_in_a_failed_restart(party):
    ann, bo = await party.gathers("Ann", "Bo")
    room = party.hub.rooms[party.night_id]

    async def fails_once(*args):
        patch.undo()
        raise RuntimeError

    patch = pytest.MonkeyPatch()
    patch.setattr(type(room), "interrupted", True)
    patch.setattr(Recovery, "start_over", fails_once)
    party.expected_errors = 1

    await says(bo, "Hello")

    assert lines_on(ann) == ["Bo: Hello"]


@pytest.mark.thorough
async def test_players_are_sent_a_move_before_any_watcher_s_page_is_rendered(party, monkeypatch):
    ann, bo = await party.deals("Ann", "Bo")
    wes = await party.admits("Wes")
    await bo.closes()
    await bo.opens()
    render, had_it = Renderer.render, []

    def note(renderer, frame, user):
        if user == wes.user.pk:
            had_it.extend(not tab.socket.output_queue.empty() for tab in (ann, bo))
        return render(renderer, frame, user)

    monkeypatch.setattr(Renderer, "render", note)
    await ann.plays("pass")

    assert had_it == [True, True]


@pytest.mark.thorough
async def test_a_watcher_who_goes_while_the_players_are_sent_a_move_holds_nobody_up(
    party, monkeypatch
):
    ann, _ = await party.deals("Ann", "Bo")
    wes, zoe = await party.admits("Wes"), await party.admits("Zoe")
    [leaver] = [
        each for each in party.hub.rooms[party.night_id].sockets if each.ticket.user == wes.user.pk
    ]
    send = type(leaver).send

    async def send_slowly(socket, text):
        await leaver.disconnect(1001)
        await send(socket, text)

    monkeypatch.setattr(type(leaver), "send", send_slowly)
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")

    assert "nice stuff" in zoe.text("table")
