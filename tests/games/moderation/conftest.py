import pytest

from tests.support.moderation import Dashboard


@pytest.fixture
def dashboard(moderator):
    return Dashboard(moderator)
