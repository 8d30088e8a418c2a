"""Sites on each database, each of which lasts for one test."""

import pytest

from tests.backends import Postgres, Redis
from tests.faults.site import running


@pytest.fixture
def postgres():
    with Postgres() as backend:
        yield backend


@pytest.fixture
def redis():
    with Redis() as backend:
        yield backend


@pytest.fixture
def shared(postgres, redis):
    return {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}


@pytest.fixture
async def two_processes(tmp_path, shared):
    async with running(tmp_path, 2, **shared) as site:
        yield site


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request):
    return request.getfixturevalue("shared") if request.param == "postgres" else {}


@pytest.fixture
async def one_process(tmp_path, database):
    async with running(tmp_path, **database) as site:
        yield site
