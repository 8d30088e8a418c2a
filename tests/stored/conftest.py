"""Sites that have nothing to do with the tests' shared database."""

import shutil
from itertools import count

import pytest
from django.conf import settings

from tests.stored.sites import RELEASES, ScratchSite, Stored
from tests.support.backends import new_database
from tests.support.clocks import set_the_date


@pytest.fixture
def new_site(tmp_path, backing, django_db_blocker):
    numbers = count()

    def new_site():
        url = backing and new_database(backing["DATABASE_URL"])
        return ScratchSite(tmp_path / f"site-{next(numbers)}", url)

    with django_db_blocker.unblock():
        yield new_site


@pytest.fixture
def stored(request):
    """The newest release's, unless the test is given each in turn."""
    return Stored(getattr(request, "param", RELEASES[-1]))


@pytest.fixture(scope="session")
def restored():
    """The data folder into which each backup was first restored."""
    return {}


@pytest.fixture
def site(new_site, stored, restored, tmp_path_factory, monkeypatch):
    """The stored site, restored, just after it was written."""
    set_the_date(monkeypatch, lambda: stored.written_at)
    with new_site().in_use() as site:
        if folder := restored.get(stored.backup):
            shutil.copytree(folder, site.folder, dirs_exist_ok=True)
            settings.SECRET_KEY = (site.folder / "secret-key").read_text()
        else:
            site.restore(stored.backup)
            if site.file.exists():
                copy = tmp_path_factory.mktemp("restored") / "site"
                restored[stored.backup] = shutil.copytree(site.folder, copy)
        yield site
