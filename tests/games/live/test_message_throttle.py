"""A socket may send twenty messages a second."""

import pytest

from games.live.envelope import BEAT


@pytest.fixture
def endless_allowance():
    """The real one, here."""


async def beats(tab, count):
    """How many of these are answered."""
    before = len(tab.messages)
    for _ in range(count):
        await tab.socket.send_to(BEAT)
        await tab.party.settle()
    return sum(message.startswith('{"now"') for message in tab.messages[before:])


async def test_twenty_a_second_are_all_answered(party):
    [ann] = await party.gathers("Ann")

    for _ in range(4):
        assert await beats(ann, 20) == 20
        await party.waits(1)
    assert ann.text("alert") == ""


async def test_a_flood_gets_one_alert_and_leaves_the_table_alone(party):
    ann, bo = await party.deals("Ann", "Bo")
    await party.waits(2)

    assert await beats(bo, 100) == 40
    assert sum("Slow down" in message for message in bo.messages) == 1
    await ann.plays("pass")
    await party.waits(1)
    await bo.plays("pass")

    assert (len(ann.hand), len(bo.hand)) == (8, 8)
