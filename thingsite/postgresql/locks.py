"""Advisory locks, by which the processes of one site find each other on any machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import psycopg
from django.db import connection
from django.utils.crypto import salted_hmac


class Lock(IntEnum):
    """Each is the first half of a lock's key. The numbers are arbitrary."""

    SETTING_UP = 7_416_001
    SERVING = 7_416_002
    SECRET_KEY = 7_416_003


OTHER_KEYS = """
    SELECT FROM pg_locks JOIN pg_database ON database = pg_database.oid
    WHERE locktype = 'advisory' AND datname = current_database() AND classid = %s AND objid <> %s
"""


@contextmanager
def setting_up() -> Iterator[None]:
    """Wait until no other process is setting the database up."""
    with _session() as session:
        session.execute("SELECT pg_advisory_lock(%s, 0)", [Lock.SETTING_UP.value])
        yield


@contextmanager
def serving(*, alone: bool) -> Iterator[str | None]:
    """Join the processes that serve from the database, or give the reason why this one can't."""
    with _session() as session:
        yield _why_not_share(session, alone) or _why_not_trust(session)


def _why_not_share(session: psycopg.Connection, alone: bool) -> str | None:
    take = "pg_try_advisory_lock" if alone else "pg_try_advisory_lock_shared"
    if session.execute(f"SELECT WHERE {take}(%s, 0)", [Lock.SERVING.value]).rowcount:
        return None
    return (
        "Another process is serving from this database. "
        "To run more than one, give every one of them the same REDIS_URL."
    )


def _why_not_trust(session: psycopg.Connection) -> str | None:
    digest = salted_hmac("thingsite.locks", "", algorithm="sha256").hexdigest()
    key = [Lock.SECRET_KEY.value, int(digest[:7], 16)]
    session.execute("SELECT pg_advisory_lock_shared(%s, %s)", key)
    if not session.execute(OTHER_KEYS, key).rowcount:
        return None
    return (
        "Another process is serving from this database with a different secret key, so players "
        "would be logged out. Give every one of them the same THINGSITE_SECRET_KEY."
    )


@contextmanager
def _session() -> Iterator[psycopg.Connection]:
    """A connection outside the pool, so that its locks end with it."""
    with connection.wrap_database_errors:
        session = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    try:
        with connection.wrap_database_errors:
            yield session
    finally:
        session.close()
