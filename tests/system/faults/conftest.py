"""Sites that last for one test."""

import pytest

from tests.support.backends import Postgres, Redis
from tests.support.cluster import running


@pytest.fixture
def one_process(tmp_path, backing):
    """On SQLite, or with --postgres on PostgreSQL and Redis."""
    with running(tmp_path, **backing) as site:
        yield site


@pytest.fixture
def postgres():
    with Postgres() as backend:
        yield backend


@pytest.fixture
def redis():
    with Redis() as backend:
        yield backend


@pytest.fixture
def two_processes(tmp_path, postgres, redis):
    """On a PostgreSQL and a Redis of their own, which the test may kill."""
    with running(tmp_path, 2, DATABASE_URL=postgres.url, REDIS_URL=redis.url) as site:
        yield site
