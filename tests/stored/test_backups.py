"""`backup`, and what comes back from it."""

import errno
import json
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from accounts.services import create_guest
from games.clubs.services import make_club
from games.models import Move, Night
from games.nights import matches
from games.nights.loading import load_night, load_talk
from games.rules.changes import Pause, Resume
from tests.stored.sites import every_row
from tests.support.cast import logged_in


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "site.zip"


@pytest.mark.thorough
def test_a_backup_brings_back_every_row_the_key_and_the_next_ids(site, stored, new_site, file):
    gone = create_guest("Zqx the leaver").pk
    User.objects.filter(pk=gone).delete()
    before = every_row()

    said, warned = site.run("backup", file)

    assert said.startswith("Saved 5 players, 2 decks and 6 matches from ")
    assert said.endswith(f"{connection.settings_dict['NAME']} in {file}.\n")
    assert warned == ""
    assert list(file.parent.iterdir()) == [file]
    with ZipFile(file) as archive:
        assert archive.namelist() == ["thingsite-backup.json", "secret-key", "thingsite.sqlite3"]
        assert json.loads(archive.read("thingsite-backup.json"))["format"] == 1
        assert b"Zqx the leaver" not in archive.read("thingsite.sqlite3")
    with new_site().in_use() as other:
        other.restore(file)
        assert every_row() == before
        assert logged_in(stored.browser_of("guest")).is_guest
        assert create_guest("Next").pk == gone + 1
        assert {each.stat().st_mode & 0o777 for each in (file, other.folder / "secret-key")} == {
            0o600
        }


@pytest.mark.thorough
def test_a_backup_brings_back_lines_and_laughs(site, stored, new_site, file):
    match = Move.objects.latest("pk").match
    attendee = match.night.attendees.first()
    attendee.talk_lines.create(text="Hello", sent_at=match.started_at, version=1)
    attendee.laughs.create(match=match, line="prize")
    before = every_row()

    site.run("backup", file)

    with new_site().in_use() as other:
        other.restore(file)
        assert every_row() == before
        assert load_talk(match.night_id, match.pk).remarks[-1].text == "Hello"


@pytest.mark.thorough
def test_a_backup_brings_back_a_club_and_counts_no_empty_house_deck(site, stored, new_site, file):
    club = make_club(User.objects.get(username="Hana"), "Tuesdays")
    club.seasons.create(number=1, started_at=club.created_at, ended_at=club.created_at)
    club.blocked_names.create(name="Rude", named_by=club.maker)
    before = every_row()

    said, _ = site.run("backup", file)

    assert said.startswith("Saved 5 players, 2 decks and 6 matches from ")
    with new_site().in_use() as other:
        other.restore(file)
        assert every_row() == before
        assert "Tuesdays" in stored.browser_of("host").get("/decks/").text


def test_moves_go_on_during_a_backup_which_holds_one_moment(site, stored, new_site, file):
    night_id, made = stored.in_play[0], []

    def move():
        night = load_night(night_id)
        change = Resume(by_host=True) if night.match.state.paused else Pause()
        night = matches.change_game(night, change, stored.written_at)
        made.append((night.version, night.match.state))

    def between_reads(execute, sql, *rest):
        """The backup stands still until the move is committed, so one that waited for it fails."""
        if sql.startswith("VACUUM"):
            connection.connection.set_progress_handler(lambda: table.submit(move).result(), 2000)
        elif "pg_sequence_last_value" in sql:
            table.submit(move).result(timeout=20)
        return execute(sql, *rest)

    with ThreadPoolExecutor(1) as table, connection.execute_wrapper(between_reads):
        table.submit(move).result()
        site.run("backup", file)
        table.submit(lambda: connection.close()).result()

    with new_site().in_use() as other:
        other.restore(file)
        night = load_night(night_id)
        assert (night.version, night.match.state) in made[:-5]
        assert Move.objects.filter(match=night.match.id).latest("version").version == night.version


@pytest.mark.thorough
def test_a_fresh_site_is_backed_up_and_then_replaced_unasked(new_site, stored, file):
    with new_site().in_use() as site:
        assert site.run("backup", file)[0].startswith("Saved an empty site from ")
        with pytest.raises(CommandError, match="is empty, so the earlier file is kept"):
            site.run("backup", file, "--replace")
        (site.folder / "secret-key").write_text("the key of a site on another database")

        said, _ = site.restore(stored.backup)

        assert said.startswith("Restored 5 players")
        [kept] = site.folder.glob("replaced-*")
        assert kept.read_text() == "the key of a site on another database"


@pytest.mark.thorough
def test_a_site_is_saved_unmigrated_and_migrated_when_it_is_restored(site, new_site, file):
    site.run("migrate", "admin", "0001")
    applied = MigrationRecorder(connection).applied_migrations
    before = set(applied())

    site.run("backup", file)

    assert set(applied()) == before
    with new_site().in_use() as other:
        other.restore(file)
        assert ("admin", "0002_logentry_remove_auto_add") in applied().keys() - before
        assert Night.objects.count() == 5


def test_a_place_that_will_not_do_gets_one_line(site, file):
    file.write_text("mine")
    reasons = {
        file: "it already exists, so choose another name or add --replace",
        file.parent: "it is a folder, so name a file in it",
        file.parent / "a" / "b.zip": f"there is no folder {file.parent / 'a'}",
        file.parent / ("x" * 300): "file name too long",
        site.folder / "secret-key": "it is one of the site's own files",
    }

    for place, reason in reasons.items():
        with pytest.raises(CommandError) as refusal:
            site.run("backup", place)
        assert str(refusal.value) == f"Can't back up to {place}: {reason}."
    assert (list(file.parent.iterdir()), file.read_text()) == ([file], "mine")


def test_an_earlier_file_is_replaced_only_by_a_whole_backup(site, file, monkeypatch):
    def fill_up(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.write_text("last week's")
    with monkeypatch.context() as full:
        full.setattr("os.fsync", fill_up)
        with pytest.raises(CommandError, match="no space left on device"):
            site.run("backup", file, "--replace")
    assert (list(file.parent.iterdir()), file.read_text()) == ([file], "last week's")

    site.run("backup", file, "--replace")

    assert file.read_bytes().startswith(b"PK")


def test_a_backup_without_the_servers_key_warns(site, file, settings):
    settings.SECRET_KEY = "what a cron job without the variable would make up"

    assert "If the server has a THINGSITE_SECRET_KEY" in site.run("backup", file)[1]
