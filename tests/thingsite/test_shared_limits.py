"""Rate limits on two real processes behind a proxy, whose Redis is down."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backends import Postgres, Redis
from tests.support.server import Server


@pytest.fixture
def servers(tmp_path):
    with Postgres() as postgres, Redis() as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        pair = [Server(tmp_path, THINGSITE_BEHIND_PROXY="1", **shared) for _ in range(2)]
        for server in pair:
            server.launch()
        try:
            for server in pair:
                server.wait_until_ready()
            redis.kill()
            yield pair
        finally:
            for server in pair:
                server.kill()


def status(server, path, visitor="203.0.113.9", **form):
    headers = {
        "Host": "party.test",
        "Origin": "https://party.test",
        "X-Forwarded-For": visitor,
        "X-Forwarded-Proto": "https",
    }
    return server.visitor().status_of(path, form or None, **headers)


@pytest.mark.postgres
def test_two_processes_keep_one_count_for_each_visitor(servers):
    def log_in(server, **options):
        return status(server, "/accounts/login/", username="Olga", password="oops", **options)

    with ThreadPoolExecutor(4) as pool:
        codes = sorted(pool.map(lambda server: status(server, "/night/AAAAA/"), servers * 20))

    assert codes == [404] * 30 + [429] * 10
    assert [log_in(server) for server in servers * 3] == [200] * 4 + [429] * 2
    assert status(servers[0], "/night/AAAAA/", visitor="198.51.100.1") == 404
    assert log_in(servers[0], visitor="198.51.100.1") == 200
