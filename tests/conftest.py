"""The fixed cast. Only a test that asks for one of them gets a database."""

import pytest
from django.contrib.auth.models import Group

from accounts.models import User
from accounts.services import create_guest
from games.services.decks.site import load_site_decks
from tests.cast import PASSWORD, account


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
