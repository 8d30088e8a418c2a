"""People who know a site only from outside: by its links, its forms and its cookies."""

import re
import socket
from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit
from urllib.request import Request

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from websockets.asyncio.client import connect

from tests.system.faults.players import Player
from tests.system.faults.tables import Table, until

PASSWORD = "a long walk by the sea"


class Visitor:
    """Whatever name an address has, it is on loopback."""

    def __init__(self, origin, tls=None, address="127.0.0.1"):
        self.origin, self.tls, self.address = origin, tls, address
        self.cookies = CookieJar()

    def ask(self, link, form=None, **headers):
        """One request, with no redirect followed."""
        request = self._with_cookies(link, headers)
        parts, body = urlsplit(request.full_url), None
        if form is not None:
            body = encode_multipart(BOUNDARY, form)
            request.add_header("Content-Type", MULTIPART_CONTENT)
            request.headers.setdefault("Origin", self.origin)
        with closing(HTTPConnection(parts.netloc)) as connection:
            connection.sock = self._dial(parts.port)
            if parts.scheme == "https":
                name = parts.hostname
                connection.sock = self.tls.wrap_socket(connection.sock, server_hostname=name)
            method = "GET" if form is None else "POST"
            connection.request(method, request.selector, body, dict(request.header_items()))
            with connection.getresponse() as reply:
                self.cookies.extract_cookies(reply, request)
                text = reply.read().decode(errors="replace")
        return SimpleNamespace(
            url=request.full_url, status=reply.status, headers=reply.headers, text=text
        )

    def open(self, link, form=None):
        page = self.ask(link, form)
        return self.open(page.headers["Location"]) if page.status in (301, 302) else page

    def submit(self, page, action="", **fields):
        [token, *_] = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)
        return self.open(action or page.url, {"csrfmiddlewaretoken": token} | fields)

    def host(self, username):
        """Tap "Host a game night", sign up on the way, and arrive in the lobby."""
        sign_up = self.submit(self.open("/"), "/host/")
        lobby = self.submit(sign_up, username=username, password=PASSWORD)
        assert (lobby.status, "/night/" in lobby.url) == (200, True), lobby.text
        return lobby

    async def open_socket(self, path, origin=None):
        request = self._with_cookies(f"{path}socket/", {})
        return await connect(
            request.full_url.replace("http", "ws", 1),
            sock=self._dial(urlsplit(self.origin).port),
            ssl=self.tls,
            origin=origin or self.origin,
            additional_headers=request.header_items(),
            open_timeout=60,
            ping_interval=None,
        )

    def _with_cookies(self, link, headers):
        request = Request(urljoin(self.origin, link), headers=headers)
        self.cookies.add_cookie_header(request)
        return request

    def _dial(self, port):
        return socket.create_connection(("127.0.0.1", port), 60, (self.address, 0))


class Phone(Player):
    def __init__(self, table, seat, visitor):
        super().__init__(table, table.night.path, f"seat {seat}", table.ports[0])
        self.visitor = visitor

    async def connect(self):
        return await self.visitor.open_socket(self.path)


def join_link(lobby):
    return unescape(re.search(r'class="address">\s*<a href="([^"]+)"', lobby.text)[1])


def gather(host, *guests, username="Hana"):
    """The table of a night that the first visitor hosts, and the others join by its link."""
    lobby = host.host(username)
    for number, guest in enumerate(guests):
        joined = guest.submit(guest.open(join_link(lobby)), name=f"Guest {number}")
        assert "hx-ws:connect" in joined.text
    path = urlsplit(lobby.url).path
    night = SimpleNamespace(id=0, game="", path=path, sessions=[], computers=0)
    table = Table(night, [urlsplit(host.origin).port])
    table.players = [Phone(table, seat, each) for seat, each in enumerate([host, *guests])]
    return table


async def choose(table, game):
    """In the lobby, with the decks that are ticked already."""
    table.night.game = game
    ticked = re.findall(r'name="decks\[\]" value="(\d+)" checked', table.host.page["table"])
    await table.host.send(
        {"kind": "choose_options", "game": game, "pace": "relaxed", "decks[]": ticked}
    )
    chosen = re.compile(rf'(?s)value="{game}"[^>]* checked.*value="relaxed" checked')
    await until(lambda: chosen.search(table.host.page["table"]))
