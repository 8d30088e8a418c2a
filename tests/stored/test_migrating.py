"""Starts that are killed while they migrate, and what an upgrade makes of the set-up link."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection, migrations, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils.crypto import salted_hmac

from accounts.models import User
from accounts.services import is_setup_token, setup_path
from games.decks.site_decks import SHIPPED, shipped_cards
from games.models import Card
from tests.stored.sites import every_row
from thingsite.management.database import prepare_database


class Killed(BaseException):
    pass


@contextmanager
def killed_before_recording(migration):
    def record(recorder, app, name, record=MigrationRecorder.record_applied):
        if f"{app}.{name}".startswith(migration):
            raise Killed
        record(recorder, app, name)

    with patch.object(MigrationRecorder, "record_applied", record), pytest.raises(Killed):
        yield
    connection.close()


@pytest.mark.sweep
@pytest.mark.parametrize("migration", ["axes.0008", "accounts.0001", "sessions.0001"])
@pytest.mark.thorough
def test_a_first_start_that_0_1_0_left_unfinished_is_finished(new_site, migration):
    with new_site().in_use():
        with killed_before_recording(migration):
            call_command(migrate.Command(), verbosity=0)

        prepare_database()

        assert Card.objects.count() == sum(len(shipped_cards(*deck)) for deck in SHIPPED)


def test_no_table_is_dropped_from_a_site_that_has_data(site):
    with connection.cursor() as cursor:
        for table in ("django_admin_log", "auth_group_permissions", "auth_permission"):
            cursor.execute(f"DELETE FROM {table}")
        cursor.execute("DELETE FROM django_content_type")

    prepare_database()

    assert User.objects.count() == 5


@pytest.fixture
def upgrade(monkeypatch):
    """Gives `games` one more migration, with a rebuilt table, changed rows and an index."""

    def load_disk(loader, load=MigrationLoader.load_disk):
        load(loader)
        later = migrations.Migration("9999_later", "games")
        later.dependencies = [max(key for key in loader.disk_migrations if key[0] == "games")]
        later.operations = [
            migrations.AddField("night", "mood", models.IntegerField(default=1, db_index=True)),
            migrations.RunSQL("UPDATE games_night SET mood = mood + 1"),
            migrations.CreateModel(
                "Later", [("id", models.AutoField(primary_key=True)), ("name", models.SlugField())]
            ),
        ]
        loader.disk_migrations["games", later.name] = later

    return lambda: monkeypatch.setattr(MigrationLoader, "load_disk", load_disk)


@pytest.mark.thorough
def test_an_upgrade_that_is_killed_keeps_every_row_and_runs_once(site, upgrade):
    prepare_database()
    before = every_row()
    upgrade()
    with killed_before_recording("games.9999"):
        prepare_database()

    prepare_database()

    grown = dict.fromkeys(["auth.Permission", "contenttypes.ContentType"])
    assert every_row() | grown == before | grown
    with connection.cursor() as cursor:
        cursor.execute("SELECT DISTINCT mood FROM games_night")
        assert cursor.fetchall() == [(2,)]


@pytest.mark.sweep
@pytest.mark.parametrize("sign", ["superuser", "staff", "log", None])
@pytest.mark.thorough
def test_an_upgrade_spends_the_link_of_a_site_that_ever_had_an_administrator(site, sign):
    LogEntry.objects.all().delete()
    User.objects.update(is_superuser=sign == "superuser", is_staff=sign == "staff")
    if sign == "log":
        user = User.objects.get(username="Stef")
        LogEntry.objects.log_actions(user.pk, [user], CHANGE)
    site.run("migrate", "accounts", "0001")

    prepare_database()
    User.objects.update(is_superuser=False)

    assert (setup_path() is None) == bool(sign)
    printed_by_0_1_0 = salted_hmac("accounts.setup", "first administrator", algorithm="sha256")
    assert not is_setup_token(printed_by_0_1_0.hexdigest()[:32])
