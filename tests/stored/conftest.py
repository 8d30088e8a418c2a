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

    def new_site(copy_of=None):
        template = [copy_of.database] if copy_of else []
        url = backing and new_database(backing["DATABASE_URL"], *template)
        site = ScratchSite(tmp_path / f"site-{next(numbers)}", url)
        if copy_of:
            shutil.copytree(copy_of.folder, site.folder, dirs_exist_ok=True)
        return site

    with django_db_blocker.unblock():
        yield new_site


@pytest.fixture
def stored(request):
    """The newest release's, unless the test is given each in turn."""
    return Stored(getattr(request, "param", RELEASES[-1]))


@pytest.fixture(scope="session")
def restored():
    """The site into which each backup was first restored."""
    return {}


@pytest.fixture
def site(new_site, stored, restored, monkeypatch):
    """The stored site, restored, just after it was written."""
    set_the_date(monkeypatch, lambda: stored.written_at)
    if stored.backup not in restored:
        with new_site().in_use() as first:
            first.restore(stored.backup)
        restored[stored.backup] = first
    with new_site(copy_of=restored[stored.backup]).in_use() as site:
        settings.SECRET_KEY = (site.folder / "secret-key").read_text()
        yield site
