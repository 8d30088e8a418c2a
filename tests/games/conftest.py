"""A night for the fixed cast."""

import pytest

from accounts.services import create_guest
from tests.support.party import Party


@pytest.fixture
def friend(db):
    """A second guest, who makes the third player."""
    return create_guest("Fay")


@pytest.fixture
def party(host, guest, friend):
    """Hana's night, with Gus and Fay in the lobby."""
    return Party(host, guest, friend)
