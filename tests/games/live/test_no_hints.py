"""Nothing that is sent says what kind of card is up, or what a robot was called."""

import pytest
from asgiref.sync import sync_to_async
from django.test import Client
from msgspec.structs import replace

from games.rules.thingamabots.state import Kind
from tests.games.live.robots import deal_robots, does, flips_and_names, rewrite


async def pages_of(party, tab):
    client = Client(headers={"cookie": tab.cookie})
    paths = [f"/night/{party.code}/", f"/players/{tab.user.pk}/", "/leaderboards/", "/"]
    return "".join([(await sync_to_async(client.get)(path)).text for path in paths])


async def test_the_look_sends_the_same_bytes_whatever_is_buried_or_named(party):
    ann, bo, cy = await deal_robots(party, [1, 2, 1], "Ann", "Bo", "Cy")
    await flips_and_names(ann, "Clanky")
    await flips_and_names(bo, "Zanzibar")
    before, moment = (await party.stored()).match.state, party.clock.time
    first, second = before.names
    names = (replace(first, robot=7, name="Humphrey"), replace(second, name="Pip"))
    other = replace(before, names=names).with_piles(center=(7, 2))
    sent, kinds = [], []

    for state in (before, other):
        party.clock.time = moment
        await rewrite(party, lambda _, state=state: state)
        await does(cy, "flip")
        await does(ann, "know_it", reaction=300)
        await does(ann, "say_it", name="Clanky")
        await does(bo, "thing_a_ma_bot", reaction=400)
        await party.waits(2.999)
        sent.append([tab.messages for tab in (ann, bo, cy)])
        kinds.append((await party.stored()).match.state.card.kind)

    assert kinds == [Kind.SAME_BOT, Kind.NEW_BOT]
    assert sent[0] == sent[1]
    assert len(cy.messages) == 2, "the page and the flip, and no word of the others' calls"


@pytest.mark.thorough
async def test_a_robot_that_was_laughed_at_comes_back_with_no_sign_of_it(party):
    ann, bo = await deal_robots(party, [1, 1], "Ann", "Bo")
    wes = await party.admits("Wes")
    await flips_and_names(ann, "Clanky")
    key = bo.field("table", "line")
    await bo.sends("laugh_at", line=key)
    await party.waits(1)
    assert "😂 1" in wes.text("table")
    assert not ann.field("table", "line"), "It is her own."
    for tab in (ann, bo, wes):
        tab.messages.clear()

    await does(bo, "flip")
    refusals = set()
    for line in (key, "name-7"):
        await wes.sends("laugh_at", line=line)
        refusals.add(wes.text("alert"))
    await party.waits(3)

    sent = "".join(ann.messages + bo.messages + wes.messages)
    assert "has been here before" in sent
    assert [sign for sign in ("😂", 'class="laugh', f'"{key}"', "Clanky") if sign in sent] == []
    assert refusals == {"That's no longer on show, so it's too late to laugh at it."}

    await party.waits(8.5)
    assert "Hello, I’m Clanky" in wes.text("table")
    assert ("😂 1" in wes.text("table"), wes.field("table", "line")) == (True, key)


@pytest.mark.sweep
@pytest.mark.parametrize("options", [["typed"], ["typed", "same_name"]])
async def test_a_name_is_sent_only_until_the_next_flip_and_in_its_own_result(party, options):
    ann, bo = await deal_robots(party, [1, 2, 3, 2, 1], "Ann", "Bo", options=options)
    watcher = await party.admits("Wes")
    tabs = (ann, bo, watcher)

    async def heard(step):
        for tab in tabs:
            tab.messages.clear()
        await step()
        everything = "".join(message for tab in tabs for message in tab.messages)
        everything += "".join([await pages_of(party, tab) for tab in tabs])
        return {
            name for name in ("Clanky", "Clankie", "Zanzibar", "Humphrey") if name in everything
        }

    async def wrong_guess_on_a_new_bot():
        await does(ann, "flip")
        await does(bo, "know_it")
        await does(bo, "say_it", name="Clanky")
        await party.waits(3)
        await does(ann, "name_it", name="Clankie")
        await watcher.closes()
        await watcher.opens()

    async def names_it():
        await does(ann, "name_it", name="Humphrey")
        await party.waits(3)

    async def duh():
        await does(bo, "flip")
        await party.waits(3 + 8.5 + 3)

    assert await heard(lambda: flips_and_names(ann, "Clanky")) == {"Clanky"}
    assert await heard(lambda: flips_and_names(bo, "Zanzibar")) == {"Zanzibar"}
    assert await heard(wrong_guess_on_a_new_bot) == set()
    assert ann.text("status").startswith("Try another name.")
    assert await heard(names_it) == {"Humphrey"}
    assert await heard(duh) == {"Zanzibar"}
    assert await heard(lambda: does(ann, "flip")) == set()
    assert await heard(lambda: party.waits(3)) == set()
    assert await heard(lambda: ann.sends("end_game")) == {"Clanky", "Zanzibar", "Humphrey"}
