import pytest

from tests.support.moderation import Desk


@pytest.fixture
def desk(moderator):
    return Desk(moderator)
