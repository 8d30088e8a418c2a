"""A site for one test, inside the process, with a data folder and a database of its own."""

import json
from contextlib import asynccontextmanager, contextmanager
from io import StringIO
from pathlib import Path

from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection, connections
from django.test import Client
from packaging.version import Version

from games.models import Night
from tests.support.clocks import set_the_date
from tests.support.live import LiveParty

RELEASES = sorted(
    (each.parent for each in Path(__file__).parent.glob("*/backup.zip")),
    key=lambda folder: Version(folder.name),
)


class ScratchSite:
    """On SQLite or, given a URL, on PostgreSQL."""

    def __init__(self, folder, url=None):
        folder.mkdir()
        self.folder, self.file = folder, folder / "thingsite.sqlite3"
        self.database = url.rpartition("/")[2] if url else self.file

    @contextmanager
    def in_use(self):
        # Every thread's connection has this same dict.
        before = connection.settings_dict["NAME"], settings.DATA_DIR, settings.SECRET_KEY
        _point_at(self.database, self.folder, settings.SECRET_KEY)
        try:
            yield self
        finally:
            _point_at(*before)

    def run(self, *arguments):
        """What a command printed, and its warnings."""
        said, warned = StringIO(), StringIO()
        call_command(*map(str, arguments), stdout=said, stderr=warned)
        return said.getvalue(), warned.getvalue()

    def restore(self, file, *flags):
        """And take up the key, as the next process would."""
        printed = self.run("restore", file, *flags)
        settings.SECRET_KEY = (self.folder / "secret-key").read_text()
        return printed


def _point_at(database, folder, key):
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()
    ContentType.objects.clear_cache()
    connection.settings_dict["NAME"], settings.DATA_DIR, settings.SECRET_KEY = database, folder, key


class Stored:
    """What a release stored, with the notes that it wrote beside it."""

    def __init__(self, release):
        self.backup = release / "backup.zip"
        vars(self).update(json.loads((release / "notes.json").read_text()))

    def browser_of(self, who):
        browser = Client()
        if who in self.sessions:
            browser.cookies["sessionid"] = self.sessions[who]
            # The first page gives the cookie this site's name for it.
            browser.get("/rules/")
        return browser

    @asynccontextmanager
    async def party(self, night, monkeypatch):
        """The night on a server that has just started, with nobody connected yet."""
        channel_layers.backends.clear()
        await sync_to_async(connections.close_all)()
        party = LiveParty()
        party.clock.time = party.clock.started = self.written_at
        party.night_id, party.code = night, (await Night.objects.aget(pk=night)).code
        set_the_date(monkeypatch, party.clock.now)
        try:
            yield party
        finally:
            await party.ends()
            await sync_to_async(connections.close_all)()


def every_row():
    models = apps.get_models(include_auto_created=True)
    return {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in models}
