"""Data folders and databases that can't be used. Each gets one line, and is left as it was."""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from tests.support.server import refusal
from thingsite import environment, static_files
from thingsite.management import database

NOBODY = 65534
PAGE = 4096


@contextmanager
def refused(words):
    with pytest.raises((CommandError, ImproperlyConfigured), match=rf"^.*{words}.*\Z"):
        yield


@contextmanager
def without_root():
    """Root may write anything."""
    if os.getuid():
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.fixture
def folder(monkeypatch, settings):
    """Not in tmp_path, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        settings.DATA_DIR, settings.STATIC_ROOT = Path(name), Path(name, "static")
        settings.DATA_DIR.chmod(0o777)
        monkeypatch.setenv("THINGSITE_DATA_DIR", name)
        yield settings.DATA_DIR


@pytest.fixture
def file(folder, monkeypatch, django_db_blocker):
    """A database of some pages, which takes the place of the site's."""
    file = folder / "thingsite.sqlite3"
    with closing(sqlite3.connect(file)) as made:
        made.executescript("""
            PRAGMA journal_mode=WAL;
            CREATE TABLE filling AS SELECT zeroblob(20000);
        """)
    stand_ins = ConnectionHandler(
        {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": file}}
    )
    monkeypatch.setattr(database, "connection", stand_ins["default"])
    with django_db_blocker.unblock():
        yield file
        stand_ins.close_all()


def test_a_data_folder_that_is_a_file(file, monkeypatch):
    monkeypatch.setenv("THINGSITE_DATA_DIR", str(file))

    with refused(rf"{file} can't be used \(it is a file\)"):
        environment.data_dir()


def test_a_data_folder_that_is_a_link_to_itself(folder, monkeypatch):
    (folder / "loop").symlink_to(folder / "loop")
    monkeypatch.setenv("THINGSITE_DATA_DIR", str(folder / "loop"))

    with refused("loop can't be used"):
        environment.data_dir()


@pytest.mark.parametrize("inside", ["", "new"])
def test_a_read_only_folder(folder, monkeypatch, inside):
    folder.chmod(0o555)
    monkeypatch.setenv("THINGSITE_DATA_DIR", str(folder / inside))

    with refused(f"{folder / inside} can't be used"), without_root():
        environment.data_dir()


@pytest.mark.parametrize("content", [b"cut sh", b"\xff" * 64])
def test_a_damaged_key(folder, content):
    (folder / "secret-key").write_bytes(content)

    with refused("secret-key is damaged"):
        environment.secret_key(folder)
    assert (folder / "secret-key").read_bytes() == content


@pytest.mark.parametrize("name", ["thingsite.sqlite3", "thingsite.sqlite3-wal", "setup.lock"])
def test_a_read_only_file_is_named(file, name):
    file.chmod(0o666)
    file.with_name(name).touch()
    file.with_name(name).chmod(0o444)

    with refused(rf"can't be used \({file.with_name(name)}: "), without_root():
        database.prepare_database()
    assert not file.with_name("thingsite.sqlite3-shm").exists()


def test_a_file_where_the_static_files_go(folder, settings):
    settings.STORAGES = {"staticfiles": {"BACKEND": "thingsite.static_files.Storage"}}
    (folder / "static").touch()

    with refused(rf"can't be used \({folder / 'static'}"):
        static_files.prepare_static_files()


@pytest.mark.parametrize(
    "damage",
    [lambda pages: pages[: 3 * PAGE], lambda pages: pages[: 2 * PAGE].ljust(len(pages), b"?")],
    ids=["cut short", "overwritten"],
)
def test_a_damaged_database(file, damage):
    file.write_bytes(damaged := damage(file.read_bytes()))

    with refused(f"{file} can't be used .* Restore a backup"):
        database.prepare_database(scan=True)
    assert file.read_bytes() == damaged


def test_a_database_from_a_newer_release(db):
    MigrationRecorder(connection).record_applied("games", "9999_chess")

    with refused(r"games\.9999_chess.* from a newer Thingsite"):
        database.prepare_database()


@pytest.mark.postgres
def test_a_database_that_is_not_in_utf_8(tmp_path, backing):
    url = backing["DATABASE_URL"]
    with psycopg.connect(url, autocommit=True) as server:
        name = f"{server.info.dbname}_ascii"
        server.execute(f"CREATE DATABASE {name} ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")

    assert "(its encoding is SQL_ASCII)" in refusal(tmp_path, DATABASE_URL=f"{url}_ascii")
