"""A real server, while PostgreSQL or Redis goes away and comes back."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.backends import Postgres, Redis
from tests.support.server import Server

pytestmark = pytest.mark.postgres
WELL = (200, "database: ok\nredis: ok\n")


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture
def server(tmp_path, postgres, redis):
    with Server(
        tmp_path, DATABASE_URL=f"{postgres.url}?pool_size=6", REDIS_URL=redis.url
    ) as server:
        yield server


def test_without_redis_the_site_is_still_healthy(server, redis):
    assert server.get("/healthz") == WELL

    redis.kill()
    without = server.get("/healthz")
    redis.start()

    assert without == (200, "database: ok\nredis: down\n")
    assert server.get("/healthz") == WELL


def test_without_the_database_pages_say_so_until_it_is_back(server, postgres):
    postgres.kill()
    health, (status, page) = server.get("/healthz"), server.get("/leaderboards/")
    postgres.start()

    assert health == (503, "database: down\nredis: ok\n")
    assert status == 503
    assert "taking a short break" in page
    assert "will try again by itself" in page
    assert "Traceback" not in server.errors
    assert server.get("/leaderboards/")[0] == 200


def test_the_first_page_after_a_quick_restart_of_the_database_works(server, postgres):
    postgres.restart()

    assert server.get("/leaderboards/")[0] == 200


def test_pages_queue_for_a_busy_database_for_longer_than_for_one_that_is_down(server, postgres):
    with ThreadPoolExecutor(9) as threads, psycopg.connect(postgres.url) as busy:
        busy.execute("LOCK games_night")
        answers = threads.map(server.get, ["/healthz"] * 9)
        busy.execute("SELECT pg_sleep(4)")

    assert [*answers] == [WELL] * 9
