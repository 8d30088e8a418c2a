"""What a real server takes in. It refuses what is oversized before it has all been sent."""

import json
import socket
import struct
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from http.cookies import SimpleCookie

import pytest
from websockets.sync.client import connect

from tests.guards.caps import MEGABYTE, MORE_MEMORY, capped
from tests.support.server import Server

TOKEN = "t" * 32
FORM = {
    "Cookie": f"csrftoken={TOKEN}",
    "X-CSRFToken": TOKEN,
    "Content-Type": "application/x-www-form-urlencoded",
}
CHUNK = b"%x\r\n%s\r\n" % (MEGABYTE, bytes(MEGABYTE))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("oversized")) as server, capped(server.process.pid):
        yield server
    assert server.errors == ""


def post(server, path, body=b"", **headers):
    """As a browser does, this reads nothing until it has sent everything."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("POST", path, body, FORM | headers)
        response = connection.getresponse()
        return response, response.read().decode()


def answer_to_the_start_of(server, header, start):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as line:
        line.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n%s" % (header, start))
        with HTTPResponse(line) as response:
            response.begin()
            return response.status


def test_a_body_can_have_three_megabytes(server):
    full = b"code=".ljust(3 * MEGABYTE, b"+")
    assert "Type the five letters" in post(server, "/", full)[1]
    for body in (full + b"+", (bytes(MEGABYTE) for _ in range(40))):
        response, page = post(server, "/", body)
        assert response.status == 413
        assert "The site takes 3 MB at a time" in page
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]

    assert answer_to_the_start_of(server, b"Content-Length: %d" % 10**12, b"") == 413
    assert answer_to_the_start_of(server, b"Transfer-Encoding: chunked", CHUNK * 4) == 413


def test_a_request_is_read_as_utf8_whatever_it_claims(server):
    # In UTF-7, this is half of a character.
    body = b'--b\r\nContent-Disposition: form-data; name="code"\r\n\r\n+2D4-\r\n--b--'

    for claim in ("charset=utf-7", "charset=hex", "charset*=bogus''%41"):
        kind = {"Content-Type": f"multipart/form-data; boundary=b; {claim}"}
        assert 'value="+2D4-"' in post(server, "/", body, **kind)[1]


def hears(line, sentence):
    while sentence not in (message := line.recv(timeout=30)):
        if "ping" in message[:8]:
            line.send("pong")
    return True


def test_a_socket_message_can_have_eight_kilobytes(server):
    response, _ = post(server, "/one-device/", **{"Daphne-Root-Path": "/elsewhere"})
    night, cookies = response.headers["Location"], SimpleCookie()
    assert night.startswith("/night/"), "A visitor must not choose the start of the site's links."
    for cookie in response.headers.get_all("Set-Cookie"):
        cookies.load(cookie)
    at = f"127.0.0.1:{server.port}"
    session = {"Cookie": "; ".join(f"{name}={each.value}" for name, each in cookies.items())}
    options = {"origin": f"http://{at}", "additional_headers": session, "proxy": None}

    def seat(name, size):
        return json.dumps({"body": {"kind": "seat_at_screen", "name": name}}).ljust(size)

    with connect(f"ws://{at}{night}socket/", **options) as line:
        line.send(seat("Kit", 8192))
        assert hears(line, "Kit")
        line.send(seat("Max", 8193))
        assert hears(line, "far too long")
        line.send(" " * 5000 for _ in range(500))
        assert hears(line, "far too long")
        line.send(seat("Lou", 100))
        assert hears(line, "Lou")
        # The head of a text frame that is bigger than the server's memory, and none of its text.
        line.socket.sendall(struct.pack("!BBQI", 0x81, 0xFF, 100 * MORE_MEMORY, 0))
        assert hears(line, "far too long")
        line.socket.shutdown(socket.SHUT_RDWR)
