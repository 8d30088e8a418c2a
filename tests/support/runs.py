"""The pytest plugin behind `--thorough`, and what else keeps a plain run short."""

import gc
import os
import sys

import pytest

SLOWEST = ("tests/system/browser/", "tests/system/faults/")

# Without bytecode, every worker and server would compile all that it imports.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Querysets leave so many cycles that the usual threshold collects all the time.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption(
        "--thorough",
        action="store_true",
        help="run each sweep in full, and the tests that are marked `thorough`",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers():
    """One is usually waiting for a browser."""
    return os.cpu_count() + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    yield
    if not config.option.thorough:
        begun = set()

        def is_wanted(item):
            test = item.nodeid.partition("[")[0]
            is_more_of_the_same = item.get_closest_marker("sweep") and test in begun
            begun.add(test)
            return not (is_more_of_the_same or item.get_closest_marker("thorough"))

        wanted = {item: is_wanted(item) for item in items}
        config.hook.pytest_deselected(items=[item for item in items if not wanted[item]])
        items[:] = filter(wanted.get, items)
    # So that no worker is left with a long test while the others have finished.
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def thorough(pytestconfig):
    """Whether a sweep is to be run in full. It varies moves and visitors, so once is enough."""
    return pytestconfig.option.thorough and not pytestconfig.option.postgres
