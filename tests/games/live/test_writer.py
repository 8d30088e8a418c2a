"""The writer commits waiting writes together, and keeps their failures apart."""

import asyncio

import pytest
from django.db import transaction

from accounts.models import User
from games.live.writer import Writer
from games.services.versions import Stale


@pytest.fixture
async def writer(party):
    writer = Writer(announce=lambda versions: None)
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
