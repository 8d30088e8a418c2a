"""The real `serve` command, from a fresh folder."""

import subprocess
import sys

import pytest

from tests.support.server import MANAGE, Server, refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("serve"), fresh=True) as server:
        yield server


def test_serve_prints_its_addresses_and_where_the_data_is(server):
    assert f"http://127.0.0.1:{server.port}\n" in server.greeting
    assert f"{server.url}\n" in server.greeting
    assert str(server.folder / "data") in server.greeting


def test_serve_logs_what_it_does(server):
    assert f" INFO thingsite.journal: Listening on 127.0.0.1, port {server.port}\n" in server.log


def test_serve_on_loopback_offers_no_wifi_address(server):
    assert "Wi-Fi" not in server.greeting


def test_the_printed_link_leads_to_the_first_administrator(server):
    status, page = server.get(server.setup_path)

    assert status == 200
    assert "Become the administrator" in page


@pytest.mark.parametrize("path", ["/", "/admin/login/"])
def test_every_static_file_on_a_page_is_served(server, path):
    files = server.static_files_on(path)

    assert {server.get(file)[0] for file in files} == {200}
    assert server.errors == ""


def test_a_wrong_address_gets_the_sites_own_page_and_not_djangos_debugging(server):
    status, page = server.get("/nowhere/")

    assert status == 404
    assert "no such Thing" in page


@pytest.mark.thorough
def test_a_taken_port_gets_one_clear_line(server, tmp_path):
    line = refusal(tmp_path, server.port)

    assert f"port {server.port}: the port is taken. Stop what is using it" in line


@pytest.mark.thorough
def test_a_bad_setting_gets_one_clear_line(tmp_path):
    line = refusal(tmp_path, THINGSITE_DEBUG="maybe")

    assert line == "THINGSITE_DEBUG must be 1 or 0, not 'maybe'."


@pytest.mark.thorough
def test_a_damaged_database_gets_one_clear_line_and_is_left_alone(tmp_path):
    database = tmp_path / "thingsite.sqlite3"
    database.write_text("a shopping list " * 100)

    assert f"{database} can't be used" in refusal(tmp_path)
    assert database.read_text() == "a shopping list " * 100


@pytest.mark.thorough
def test_a_second_server_on_one_sqlite_folder_is_refused(server):
    line = refusal(server.folder / "data")

    assert f"Another process is serving from {server.folder / 'data'}, and SQLite" in line
    assert server.get("/")[0] == 200


@pytest.mark.thorough
def test_other_commands_work_beside_a_server(server):
    export = [sys.executable, MANAGE, "deck", "export", "Built-in deck"]

    assert b"Octopus" in subprocess.check_output(export, env=server.env, timeout=60)


def test_health_is_told_whatever_the_host(server):
    assert server.get("/healthz", Host="203.0.113.9") == (200, "database: ok\n")
    assert server.get("/", Host="203.0.113.9")[0] == 400
