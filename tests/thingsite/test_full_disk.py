"""`/healthz` while the database's disk takes no more."""

import resource
from contextlib import contextmanager

from django.db import connection


@contextmanager
def no_room():
    if connection.vendor == "sqlite":
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
    else:
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL temp_file_limit = 0")
            yield
            cursor.execute("RESET temp_file_limit")


def test_a_full_disk_is_unhealthy_until_there_is_room(db, client, monkeypatch):
    # The log could not be written either.
    monkeypatch.setattr("django.core.handlers.base.log_response", lambda *_, **__: None)

    with no_room():
        full = client.get("/healthz")
    well = client.get("/healthz")

    assert (full.status_code, full.text) == (503, "database: full\n")
    assert (well.status_code, well.text) == (200, "database: ok\n")
