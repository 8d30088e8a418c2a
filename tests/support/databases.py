"""The pytest plugin behind `--postgres`, which runs what needs a database on PostgreSQL."""

import os
from contextlib import ExitStack
from tempfile import TemporaryDirectory

import pytest

from tests.support.backends import Postgres, Redis, new_database
from tests.support.server import SET_UP

POSTGRES, REDIS = "THINGSITE_TEST_POSTGRES", "THINGSITE_TEST_REDIS"
"""Tell the settings and the workers where the run's servers are."""
DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup", "backing"}


def pytest_addoption(parser):
    parser.addoption(
        "--postgres",
        action="store_true",
        help="run the tests that need a database or a server, on a throwaway PostgreSQL and Redis",
    )


# pytest-django reads the settings in this same hook.
@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config):
    if "PYTEST_XDIST_WORKER" not in os.environ:
        os.environ[POSTGRES] = os.environ[REDIS] = ""
        folder = TemporaryDirectory(prefix="thingsite-set-up-")
        early_config.add_cleanup(folder.cleanup)
        os.environ[SET_UP] = folder.name
        if early_config.known_args_namespace.postgres:
            servers = ExitStack()
            early_config.add_cleanup(servers.close)
            try:
                os.environ[POSTGRES] = servers.enter_context(Postgres()).url
                os.environ[REDIS] = servers.enter_context(Redis()).url
            except (pytest.skip.Exception, pytest.fail.Exception) as problem:
                raise pytest.UsageError(f"--postgres can't run. {problem}") from None
    return (yield)


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        if item.get_closest_marker("postgres"):
            return config.option.postgres
        # What a script or a stylesheet does can't depend on the database.
        if "browser" in item.fixturenames and not item.get_closest_marker("both_databases"):
            return not config.option.postgres
        has_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & {
            *item.fixturenames
        }
        return has_database or not config.option.postgres

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.fixture
def backing():
    """The variables that give a real server an empty database of this run's kind."""
    if not os.environ[POSTGRES]:
        return {}
    return {"DATABASE_URL": new_database(os.environ[POSTGRES]), "REDIS_URL": os.environ[REDIS]}
