import logging

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db import connections

from games.live import message_throttle
from tests.support.live import LiveParty


@pytest.fixture(autouse=True)
def endless_allowance(monkeypatch):
    """Whole games are played here while the clock stands still."""
    monkeypatch.setattr(message_throttle, "BURST", 10**6)


@pytest.fixture
async def party(transactional_db, decks, caplog):
    # An in-memory layer belongs to the event loop that first used it.
    channel_layers.backends.clear()
    party = LiveParty()
    yield party
    await party.ends()
    await sync_to_async(connections.close_all)()
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert len(errors) == party.expected_errors
