"""The pytest plugin behind `--thorough`, and what else keeps a plain run short."""

import gc
import os
import sys

import pytest

SLOWEST = ("tests/browser/", "tests/faults/")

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


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    yield
    if not config.option.thorough:
        left_out = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    # So that no worker is left with a long test while the others have finished.
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def thorough(pytestconfig):
    """Whether a sweep is to be run in full."""
    return pytestconfig.option.thorough
