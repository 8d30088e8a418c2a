"""Logging that something has stopped working, and that it works again, but no try in between."""

import logging

from django.db import InterfaceError, OperationalError

from games.rules.pace import SECOND

logger = logging.getLogger(__name__)

DATABASE_DOWN = (InterfaceError, OperationalError)
"""What Django raises when the database is out of reach, locked or full."""
STALL = 3 * SECOND
"""A slow database, a stopped process or a jump of the clock costs players time from this long."""
INTERRUPTION = 8 * SECOND
"""A stop or a jump this long is treated as a restart. Pages give up on a silent socket by then."""


class Interrupted(Exception):
    """The process was stopped, or its clock jumped, so the room must start over."""


class Outage:
    def __init__(self, of: str, meanwhile: str) -> None:
        self._of, self._meanwhile = of, meanwhile
        self._going_on = False

    def begin(self, error: Exception) -> None:
        if not self._going_on:
            cause = str(error).partition("\n")[0] or type(error).__name__
            logger.error("%s is down, so %s: %s", self._of, self._meanwhile, cause)
        self._going_on = True

    def end(self) -> None:
        if self._going_on:
            logger.warning("%s is back", self._of)
        self._going_on = False
