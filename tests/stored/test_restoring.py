"""What `restore` refuses, asks and keeps."""

import errno
import gc
import os
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO, StringIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.core.management import CommandError
from django.db import OperationalError, connection

from accounts.models import User
from accounts.services import create_guest, setup_path
from tests.stored.sites import every_row
from tests.support.cast import browser_of, logged_in
from thingsite.backups import archive, postgresql, sqlite
from thingsite.management.database import prepare_database, right_to_serve

LABEL, KEY, DATABASE = "thingsite-backup.json", "secret-key", "thingsite.sqlite3"


@pytest.fixture
def untouched(site):
    def everything():
        files = {each.name for each in site.folder.iterdir() if each.name.startswith(".")}
        return every_row(), (site.folder / KEY).read_text(), files

    create_guest("Newcomer")
    (site.folder / KEY).write_text("another key")
    before = everything()
    yield
    assert everything() == before


@pytest.fixture
def on_sqlite():
    if connection.vendor != "sqlite":
        pytest.skip("It is about SQLite's files.")


def refusal(site, file, *flags):
    with pytest.raises(CommandError) as refused:
        site.run("restore", file, *flags)
    return str(refused.value).removeprefix(f"Can't restore {file}: ").removesuffix(".")


def repacked(backup, changes):
    packed = BytesIO()
    with ZipFile(backup) as old, ZipFile(packed, "w") as new:
        for name in old.namelist():
            if (content := changes.get(name, old.read(name))) is not None:
                new.writestr(name, content)
    return packed.getvalue()


def after(sql, backup, folder):
    with ZipFile(backup) as old:
        old.extract(DATABASE, folder)
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        database.execute(sql)
    return repacked(backup, {DATABASE: (folder / DATABASE).read_bytes()})


def test_a_file_that_will_not_do_changes_nothing(site, stored, untouched, tmp_path):
    backup, file = stored.backup, tmp_path / "file"
    whole = backup.read_bytes()
    with ZipFile(backup) as packed:
        database = packed.read(DATABASE)
    future = "INSERT INTO django_migrations VALUES (999, 'games', '9999_future', '2100-01-01')"
    files = {
        archive.NOT_A_BACKUP: [b"", b"Apple\nMoses\n", database, repacked(backup, {LABEL: None})],
        archive.DAMAGED: [
            whole[:-1],
            whole[: len(whole) // 2],
            whole[:5000] + bytes(10) + whole[5010:],
            *(repacked(backup, {name: bad}) for name in (KEY, DATABASE) for bad in (None, "")),
            repacked(backup, {LABEL: "{}"}),
            repacked(backup, {KEY: "too short"}),
            repacked(backup, {DATABASE: "Apple" * 100}),
            repacked(backup, {DATABASE: database[:-8192] + bytes(8192)}),
        ],
        archive.NEWER: [
            repacked(backup, {LABEL: '{"format": 2}', DATABASE: None}),
            after(future, backup, tmp_path),
            after("UPDATE games_match SET format = 999 WHERE id = 1", backup, tmp_path),
        ],
    }

    for reason, contents in files.items():
        for number, content in enumerate(contents):
            file.write_bytes(content)
            assert refusal(site, file, "--replace") == reason, number
    assert refusal(site, tmp_path / "missing") == "no such file or directory"
    assert refusal(site, tmp_path) == "is a directory"


def test_no_wrong_byte_goes_unnoticed_or_crashes(tmp_path):
    file, database, chance = tmp_path / "file", tmp_path / "database", Random(1)
    database.write_text("some rows")
    archive.pack(file, database, "the key")
    whole, refused = file.read_bytes(), 0

    for place in range(0, len(whole), 3):
        wrong = bytes([whole[place] ^ chance.randrange(1, 256)])
        file.write_bytes(whole[:place] + wrong + whole[place + 1 :])
        try:
            _, key = archive.unpack(file, database)
        except archive.BackupError:
            refused += 1
        else:
            assert (key, database.read_text()) == ("the key", "some rows")
    assert refused > len(whole) / 6


def test_it_waits_for_the_server_to_be_stopped(site, stored, untouched):
    with right_to_serve():
        assert refusal(site, stored.backup, "--replace").startswith("a server is running")


def test_a_site_with_anything_in_it_is_not_replaced_unasked(site, stored, untouched, monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO("yes\n"))
    assert refusal(site, stored.backup) == (
        "this site has 6 players, 2 decks and 6 matches, so add --replace if you mean to replace it"
    )

    monkeypatch.setattr("sys.stdin", type("Terminal", (StringIO,), {"isatty": lambda _: True})())
    assert refusal(site, stored.backup) == "you did not type yes, so nothing was changed"


@pytest.mark.thorough
def test_what_was_replaced_can_be_brought_back(site, stored, monkeypatch):
    settings.SECRET_KEY = "the key of the site that is replaced"
    newcomer = browser_of(create_guest("Newcomer"))
    before = every_row()
    terminal = type("Terminal", (StringIO,), {"isatty": lambda _: True})("yes\n")
    monkeypatch.setattr("sys.stdin", terminal)

    said, _ = site.restore(stored.backup)

    [kept] = site.folder.glob("replaced-*")
    assert said.endswith(f"What the site had before is kept in {kept}.\n")
    assert not User.objects.filter(name="Newcomer").exists()
    monkeypatch.setenv("THINGSITE_SECRET_KEY", settings.SECRET_KEY)

    _, warned = site.restore(kept, "--replace")

    assert every_row() == before
    assert logged_in(newcomer).name == "Newcomer"
    assert len(list(site.folder.glob("replaced-*"))) == 2
    assert warned.startswith("THINGSITE_SECRET_KEY is not the backup's key")


def test_a_restore_that_fails_half_way_changes_nothing(site, stored, monkeypatch):
    def fill_up(*_):
        raise OperationalError("database or disk is full")

    last_id = create_guest("Newcomer").pk
    if connection.vendor == "sqlite":
        # SQLite's own way to run out of room, on a site that is smaller than the backup.
        with connection.cursor() as cursor:
            for statement in ("DELETE FROM games_move", "VACUUM", "PRAGMA max_page_count = 1"):
                cursor.execute(statement)
    else:
        rows = postgresql._rows
        monkeypatch.setattr(
            postgresql,
            "_rows",
            lambda model, target: (
                fill_up()
                if (model.__name__, target.vendor) == ("Move", "postgresql")
                else rows(model, target)
            ),
        )
    before = every_row()

    assert refusal(site, stored.backup, "--replace") == "database or disk is full"

    assert every_row() == before
    assert create_guest("Next").pk == last_id + 1


def test_the_wal_that_a_crash_left_is_kept_and_not_replayed(on_sqlite, site, stored, tmp_path):
    create_guest("Only in the WAL")
    left = {each: each.read_bytes() for each in site.folder.glob(f"{DATABASE}*")}
    connection.close()
    for file, content in left.items():
        file.write_bytes(content)
    assert b"Only in the WAL" not in site.file.read_bytes()

    site.restore(stored.backup, "--replace")

    assert not User.objects.filter(name="Only in the WAL").exists()
    with ZipFile(*site.folder.glob("replaced-*")) as kept:
        assert b"Only in the WAL" in kept.read(DATABASE)


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("spoilt_from", [0, 200_000])
def test_a_damaged_site_is_set_aside(on_sqlite, site, stored, tmp_path, monkeypatch, spoilt_from):
    before = every_row()
    connection.close()
    damaged = site.file.read_bytes()[:spoilt_from].ljust(site.file.stat().st_size, b"?")
    site.file.write_bytes(damaged)

    with pytest.raises(CommandError, match="the site's database is damaged"):
        site.run("backup", tmp_path / "file")
    assert "add --replace" in refusal(site, stored.backup)
    with monkeypatch.context() as failing:
        failing.setattr(sqlite, "copy_in", lambda copy: copy.with_name("missing").read_bytes())
        refusal(site, stored.backup, "--replace")
    assert site.file.read_bytes() == damaged

    site.restore(stored.backup, "--replace")

    assert every_row() == before
    [kept] = site.folder.glob("replaced-*")
    assert (kept / DATABASE).read_bytes() == damaged
    assert (kept / KEY).exists()


@pytest.fixture
def like_windows(monkeypatch):
    """Refuse to rename or delete a file that is open, and leave nothing to the collector."""
    if not Path("/proc/self/fd").exists():
        pytest.skip("It needs Linux to list the open files.")

    def unless_open(change):
        def checked(file, *args, **kwargs):
            held = [os.path.realpath(each) for each in Path("/proc/self/fd").iterdir()]
            if any(Path(each).is_relative_to(file) for each in held):
                raise PermissionError(errno.EACCES, "The file is in use")
            return change(file, *args, **kwargs)

        return checked

    monkeypatch.setattr(Path, "rename", unless_open(Path.rename))
    monkeypatch.setattr(shutil, "rmtree", unless_open(shutil.rmtree))
    gc.disable()
    yield
    gc.enable()


@pytest.mark.sweep
@pytest.mark.parametrize("spoilt_from", [0, 100, 200_000])
def test_a_damaged_site_is_closed_before_it_moves(
    on_sqlite, site, stored, like_windows, spoilt_from
):
    connection.close()
    site.file.write_bytes(
        site.file.read_bytes()[:spoilt_from].ljust(site.file.stat().st_size, b"?")
    )

    said, _ = site.restore(stored.backup, "--replace")

    assert said.startswith("Restored 5 players")


def test_a_damaged_backup_is_closed_before_it_goes(site, stored, like_windows, tmp_path):
    (tmp_path / "file").write_bytes(repacked(stored.backup, {DATABASE: "Apple" * 100}))

    assert refusal(site, tmp_path / "file", "--replace") == archive.DAMAGED


@pytest.mark.thorough
def test_a_set_up_link_that_was_used_after_the_backup_stays_dead(new_site, tmp_path):
    with new_site().in_use() as site:
        prepare_database()
        link = setup_path()
        site.run("backup", tmp_path / "early.zip")
        User.objects.create_superuser("Stef", name="Stef")

        site.run("restore", tmp_path / "early.zip", "--replace")

        assert setup_path() not in (None, link)
