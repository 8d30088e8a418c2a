"""The thread that tidies the database, so that a site needs no cron job."""

import logging
import time
from datetime import timedelta
from threading import Thread

from django.db import connection

from games import versions
from games.account_data import housekeeping
from games.live.outages import DATABASE_DOWN
from games.models import Attendee, times
from thingsite.sqlite.erasure import finish_erasing

logger = logging.getLogger(__name__)

FIRST_AFTER_SECONDS = 30
"""Players who are reconnecting after a restart come first."""
EVERY_SECONDS = 10 * 60
QUIET = timedelta(minutes=5)


class Sweeper(Thread):
    def __init__(self) -> None:
        # A sweep can take minutes, and each of its transactions is complete by itself.
        super().__init__(name="sweeper", daemon=True)

    def run(self) -> None:
        time.sleep(FIRST_AFTER_SECONDS)
        while True:
            try:
                # The in-memory layer is not for other threads. Rooms' own checks find the changes.
                with versions.keep_notices():
                    housekeeping.sweep(times.now())
                finish_erasing(may_vacuum=is_quiet())
            except DATABASE_DOWN:
                logger.warning("Housekeeping is put off, because the database is down")
            except Exception:
                logger.exception("Housekeeping failed")
            finally:
                connection.close()
            time.sleep(EVERY_SECONDS)


def is_quiet() -> bool:
    here = Attendee.objects.filter(night__closed_at=None, seen_at__gt=times.now() - QUIET)
    return not here.exists()
