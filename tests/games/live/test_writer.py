"""The writer commits waiting writes together, and keeps their failures apart."""

import asyncio
from functools import partial

import pytest
from django.db import IntegrityError, transaction

from accounts.models import User
from games.live.clock import Clock
from games.live.writer import Writer
from games.models import Standing
from games.versions import Stale


@pytest.fixture
async def writer(party):
    writer = Writer(Clock(), announce=lambda versions: None)
    yield writer
    await writer.close()


async def test_one_writes_conflict_does_not_fail_the_others(writer):
    def conflict():
        User.objects.create_user("bo")
        raise Stale

    ann, bo, cy = await asyncio.gather(
        writer.run(lambda: User.objects.create_user("ann").username),
        writer.run(conflict),
        writer.run(lambda: User.objects.create_user("cy").username),
        return_exceptions=True,
    )

    assert (ann, type(bo), cy) == ("ann", Stale, "cy")
    assert {user.username async for user in User.objects.all()} == {"ann", "cy"}


async def test_waiting_writes_share_one_commit_and_nobody_hears_before_it(writer):
    story = []

    def write():
        story.append("write")
        transaction.on_commit(lambda: story.append("commit"))

    async def caller():
        await writer.run(write)
        story.append("heard")

    await asyncio.gather(caller(), caller())

    assert story == ["write", "write", "commit", "commit", "heard", "heard"]


async def test_a_write_that_breaks_a_foreign_key_at_the_commit_fails_alone(writer):
    orphan, ann = await asyncio.gather(
        writer.run(lambda: Standing.objects.create(user_id=10**6, game="thing-thing")),
        writer.run(lambda: User.objects.create_user("ann").username),
        return_exceptions=True,
    )

    assert (type(orphan), ann) == (IntegrityError, "ann")


async def test_nights_are_locked_in_one_order(writer):
    order = []

    await asyncio.gather(*(writer.run(partial(order.append, night), night) for night in (3, 1, 2)))

    assert order == [1, 2, 3]
