"""What is left of a deleted account in SQLite's files."""

import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from accounts.services import create_guest
from games.account_data.deletion import delete_account
from games.models import Attendee
from thingsite import sweeper
from thingsite.management.commands import serve

NAME = "Zqx the leaver"


@pytest.fixture(autouse=True)
def usual_build(site, monkeypatch):
    """Debian's SQLite has secure_delete on from the start, and most others don't."""
    if connection.vendor != "sqlite":
        pytest.skip("It is about SQLite's files.")

    def connect(*args, connect=sqlite3.connect, **kwargs):
        database = connect(*args, **kwargs)
        database.execute("PRAGMA secure_delete=OFF")
        return database

    monkeypatch.setattr(sqlite3.dbapi2, "connect", connect)
    connection.close()


def files_with(text, site):
    # Closing a file in this process would drop SQLite's locks on it.
    found = subprocess.run(["grep", "-rlF", text, site.folder], capture_output=True, text=True)
    return found.stdout.splitlines()


def leave_in_free_space(site):
    with closing(sqlite3.connect(site.file)) as database:
        database.executescript(
            f"PRAGMA secure_delete=OFF; CREATE TABLE gone AS SELECT '{NAME}' a; DROP TABLE gone"
        )
    assert files_with(NAME, site)


def sweep_once(monkeypatch):
    def sleep(seconds):
        if seconds == sweeper.EVERY_SECONDS:
            raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(sweeper.time, "sleep", sleep)
        sweeper.Sweeper().run()


def start(site, monkeypatch):
    for step in ("prepare_static_files", "Command.serve"):
        monkeypatch.setattr(f"{serve.__name__}.{step}", lambda *_: None)
    site.run("serve")


def test_the_text_has_gone_when_the_deletion_returns(site, stored):
    guest = create_guest(NAME)
    assert files_with(NAME, site)

    delete_account(guest, stored.written_at)

    assert files_with(NAME, site) == []


def test_a_long_read_puts_it_off_until_housekeeping_and_stalls_no_write(site, stored, monkeypatch):
    guest, writes = create_guest(NAME), []
    with (
        closing(sqlite3.connect(site.file)) as reader,
        closing(sqlite3.connect(site.file, timeout=0)) as writer,
    ):
        reader.executescript("BEGIN; SELECT * FROM accounts_user")
        with monkeypatch.context() as patch:
            write = "UPDATE games_night SET version = version + 1"
            patch.setattr("time.sleep", lambda _: writes.append(writer.executescript(write)))
            delete_account(guest, stored.written_at)
        assert writes
        assert files_with(NAME, site)
        reader.rollback()

        sweep_once(monkeypatch)

        assert files_with(NAME, site) == []


@pytest.mark.thorough
def test_what_0_1_0_left_goes_at_the_next_start_and_only_that_start_is_slower(site, monkeypatch):
    leave_in_free_space(site)

    start(site, monkeypatch)
    assert files_with(NAME, site) == []

    leave_in_free_space(site)
    start(site, monkeypatch)
    assert files_with(NAME, site)


@pytest.mark.thorough
def test_stray_copies_go_once_nobody_is_playing(site, stored, monkeypatch):
    start(site, monkeypatch)
    delete_account(create_guest("Another"), stored.written_at)
    leave_in_free_space(site)

    Attendee.objects.update(seen_at=timezone.now())
    sweep_once(monkeypatch)
    assert files_with(NAME, site)

    Attendee.objects.update(seen_at=timezone.now() - timedelta(minutes=6))
    sweep_once(monkeypatch)
    assert files_with(NAME, site) == []
