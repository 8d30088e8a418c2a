"""A real server on the tests' own database, so that a test can set its scene through services."""

import os
import signal

from django.conf import settings
from django.db import connection

from tests.support import launcher
from tests.support.databases import POSTGRES, REDIS
from tests.support.server import Server


class SharedServer(Server):
    def __init__(self, folder):
        name, backing = connection.settings_dict["NAME"], {}
        if postgres := os.environ[POSTGRES]:
            url = f"{postgres.rpartition('/')[0]}/{name}"
            backing = {"DATABASE_URL": url, "REDIS_URL": os.environ[REDIS]}
        else:
            (folder / "data").mkdir()
            (folder / "data" / "thingsite.sqlite3").symlink_to(name)
        super().__init__(
            folder, "shared_by_tests", THINGSITE_SECRET_KEY=settings.SECRET_KEY, **backing
        )

    def rest(self):
        """Wait until it has let go of the last test's nights, and return the errors it logged."""
        self.process.send_signal(signal.SIGUSR1)
        rested = not self.process.stdout.closed and f"{launcher.AT_REST}\n" in self.process.stdout
        errors = self.errors
        (self.folder / "errors.log").write_text("")
        if rested:
            return errors
        self.kill()
        self.start()
        return f"{errors}The server had stopped, or did not come to rest."
