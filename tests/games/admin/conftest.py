import pytest

from tests.games.admin.desk import Desk


@pytest.fixture
def desk(moderator):
    return Desk(moderator)
