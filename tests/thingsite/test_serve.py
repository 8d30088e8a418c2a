"""The real `serve` command, from a fresh folder."""

import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.server import MANAGE, Server, environment, free_port


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("serve"))
    server.start()
    yield server
    server.kill()


def get(server, path):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode(errors="replace")


def refusal(data_dir, port, **variables):
    """The one line with which `serve` gives up."""
    command = [sys.executable, MANAGE, "serve", "--host", "127.0.0.1", "--port", str(port)]
    run = subprocess.run(
        command, env=environment(data_dir, **variables), capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    return line


def test_serve_prints_its_addresses_and_where_the_data_is(server):
    assert f"http://127.0.0.1:{server.port}\n" in server.greeting
    assert f"{server.url}\n" in server.greeting
    assert str(server.folder / "data") in server.greeting


def test_serve_on_loopback_offers_no_wifi_address(server):
    assert "Wi-Fi" not in server.greeting


def test_the_printed_link_leads_to_the_first_administrator(server):
    status, page = get(server, server.setup_path)

    assert status == 200
    assert "Become the administrator" in page


@pytest.mark.parametrize("path", ["/", "/admin/login/"])
def test_every_static_file_on_a_page_is_served(server, path):
    files = re.findall(r'"(/static/[^"]+)"', get(server, path)[1])

    assert {get(server, file)[0] for file in files} == {200}
    assert server.errors == ""


def test_a_wrong_address_gets_the_sites_own_page_and_not_djangos_debugging(server):
    status, page = get(server, "/nowhere/")

    assert status == 404
    assert "no such Thing" in page


def test_a_taken_port_gets_one_clear_line(server):
    line = refusal(server.folder / "data", server.port)

    assert f"port {server.port}. If the port is taken, pick another" in line


def test_a_bad_setting_gets_one_clear_line(tmp_path):
    line = refusal(tmp_path, free_port(), THINGSITE_DEBUG="maybe")

    assert line == "THINGSITE_DEBUG must be 1 or 0, not 'maybe'."


def test_a_damaged_database_gets_one_clear_line_and_is_left_alone(tmp_path):
    database = tmp_path / "thingsite.sqlite3"
    database.write_text("a shopping list " * 100)

    assert f"{database} can't be used" in refusal(tmp_path, free_port())
    assert database.read_text() == "a shopping list " * 100
