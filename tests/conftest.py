"""The fixed cast. Only a test that asks for one of them gets a database."""

import pytest
from django.contrib.auth.models import Group

from accounts.models import User
from accounts.services import create_guest
from games.services.decks import load_site_decks
from tests.cast import PASSWORD, account


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run on PostgreSQL and Redis")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("postgres"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("postgres")])
        items[:] = [item for item in items if not item.get_closest_marker("postgres")]


@pytest.fixture
def decks(db):
    load_site_decks()


@pytest.fixture
def host(decks):
    return account("Hana")


@pytest.fixture
def guest(db):
    return create_guest("Gus")


@pytest.fixture
def outsider(db):
    """Has an account, and is at nobody's night unless a test invites them."""
    return account("Olga")


@pytest.fixture
def staff(db):
    return User.objects.create_superuser("Stef", name="Stef", password=PASSWORD)


@pytest.fixture
def moderator(db):
    user = account("Mo")
    user.groups.add(Group.objects.get(name="Moderator"))
    return user
