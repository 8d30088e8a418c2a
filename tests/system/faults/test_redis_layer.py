"""The channel layer on a real Redis, between machines whose clocks differ."""

import asyncio
import time

import pytest

from thingsite import redis_layer

pytestmark = pytest.mark.postgres


@pytest.fixture
async def layers(redis):
    layers = [redis_layer.ChannelLayer(hosts=[redis.url]) for _ in range(2)]
    yield layers
    for layer in layers:
        await layer.close_pools()


async def test_a_sender_whose_clock_is_ahead_drops_no_member_and_no_message(layers, monkeypatch):
    listener, sender = layers
    channel, real_time = await listener.new_channel(), time.time
    await listener.group_add("nights", channel)
    await sender.group_send("nights", {"type": "first"})

    monkeypatch.setattr(time, "time", lambda: real_time() + 3600)
    await sender.group_send("nights", {"type": "second"})

    async with asyncio.timeout(30):
        assert [(await listener.receive(channel))["type"] for _ in range(2)] == ["first", "second"]


async def test_a_member_that_stops_subscribing_is_forgotten_with_its_messages(layers, monkeypatch):
    killed, alive = layers
    await killed.group_add("nights", await killed.new_channel())
    await alive.group_send("nights", {"type": "unread"})
    channel, redis = await alive.new_channel(), alive.connection(0)
    await asyncio.sleep(2)

    monkeypatch.setattr(redis_layer, "MEMBER_SECONDS", 1)
    await alive.group_add("nights", channel)

    [group] = await redis.keys()
    assert await redis.zrange(group, 0, -1) == [channel.encode()]
