"""The site's time, and converting between the database's times and the rules' milliseconds."""

from datetime import UTC, datetime, timedelta

from django.db import connection
from django.utils import timezone

from games.rules.pace import SECOND, Millis

_offset = timedelta()
"""How far the database's clock is ahead of this machine's."""


def now() -> datetime:
    """The time by the database's clock, on which every process agrees."""
    global _offset
    if connection.vendor == "postgresql":
        before, theirs, after = timezone.now(), _database_time(), timezone.now()
        # It was read at some point in between, so a slow answer leaves a good offset alone.
        _offset = min(max(_offset, theirs - after), theirs - before)
    return estimated_now()


def estimated_now() -> datetime:
    """`now` with no query, for the event loop."""
    return timezone.now() + _offset


def _database_time() -> datetime:
    with connection.cursor() as cursor:
        cursor.execute("SELECT clock_timestamp()")
        time: datetime = cursor.fetchone()[0]
    return time


def millis(moment: datetime) -> Millis:
    return round(moment.timestamp() * SECOND)


def moment(now: Millis) -> datetime:
    return datetime.fromtimestamp(now / SECOND, UTC)
