"""Servers that start again, or beside each other."""

import psycopg
import pytest
from django.core.management import call_command
from django.db.migrations.loader import MigrationLoader

from games.decks.site_decks import SHIPPED, shipped_cards
from tests.support.server import Server, free_port, refusal
from thingsite import static_files

KEY = "k" * 32


@pytest.fixture
def launch(tmp_path, backing):
    """Launches a server of one site, in the folder of that name."""
    servers = []

    def launch(name, **variables):
        servers.append(Server(tmp_path / name, **backing | variables))
        servers[-1].launch()
        return servers[-1]

    yield launch
    for server in servers:
        if server.process.returncode is None:
            server.kill()


def assert_serves(server):
    server.wait_until_ready()
    assert {server.get(file)[0] for file in server.static_files_on("/leaderboards/")} == {200}
    assert server.errors == ""


@pytest.mark.thorough
def test_a_killed_server_leaves_no_lock_behind(launch):
    first = launch("a", REDIS_URL="")
    first.wait_until_ready()
    first.kill()

    assert_serves(launch("a", REDIS_URL=""))


def test_static_files_are_collected_only_when_one_has_changed(settings, tmp_path, monkeypatch):
    sheet = tmp_path / "source" / "site.css"
    sheet.parent.mkdir()
    sheet.write_text("a {}")
    settings.STORAGES = {"staticfiles": {"BACKEND": "thingsite.static_files.Storage"}}
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [sheet.parent], tmp_path / "static"
    runs = []
    monkeypatch.setattr(
        static_files, "call_command", lambda *a, **k: runs.append(call_command(*a, **k))
    )

    static_files.prepare_static_files()
    static_files.prepare_static_files()
    assert len(runs) == 1

    sheet.write_text("b {}")
    static_files.prepare_static_files()
    assert "b {}" in {each.read_text() for each in settings.STATIC_ROOT.glob("site.*.css")}


@pytest.mark.postgres
@pytest.mark.parametrize(("folders", "key"), [("aaa", ""), ("abc", KEY)])
def test_servers_that_start_together_set_up_once(launch, backing, folders, key):
    servers = [launch(name, THINGSITE_SECRET_KEY=key) for name in folders]

    for server in servers:
        assert_serves(server)
    assert len({server.setup_path for server in servers}) == 1
    with psycopg.connect(backing["DATABASE_URL"]) as database:
        shipped = sum(len(shipped_cards(*deck)) for deck in SHIPPED)
        assert database.execute("SELECT FROM games_card").rowcount == shipped
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert sorted(applied) == sorted(MigrationLoader(None).disk_migrations)


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("first", "second", "advice"),
    [
        ({"REDIS_URL": ""}, {"REDIS_URL": ""}, "REDIS_URL"),
        ({"REDIS_URL": ""}, {}, "REDIS_URL"),
        ({}, {"REDIS_URL": ""}, "REDIS_URL"),
        ({}, {"THINGSITE_SECRET_KEY": ""}, "THINGSITE_SECRET_KEY"),
    ],
)
def test_a_server_that_could_not_share_the_work_is_refused(
    launch, backing, tmp_path, first, second, advice
):
    launch("a", THINGSITE_SECRET_KEY=KEY, **first).wait_until_ready()

    line = refusal(tmp_path / "b", **backing | {"THINGSITE_SECRET_KEY": KEY} | second)

    assert line.endswith(f"every one of them the same {advice}.")


@pytest.mark.thorough
def test_a_database_that_does_not_answer_gets_one_line_without_the_password(tmp_path):
    port = free_port()

    line = refusal(tmp_path, DATABASE_URL=f"postgres://ann:secret@127.0.0.1:{port}/site")

    assert "The database site can't be used" in line
    assert f"port {port} failed" in line
    assert "secret" not in line
