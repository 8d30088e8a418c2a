"""What other people do through the site's pages while the tables play."""

import gzip
import re
import secrets
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie

from tests.bench.load import Failed
from tests.bench.proxy import LOOPBACK

BURST = 30
PASSWORD = "a whole class at once"
PATIENCE = 120


class Browser:
    def __init__(self, port, session=None):
        self._port = port
        self._cookies = SimpleCookie({"sessionid": session} if session else {})

    def get(self, path):
        return self._ask("GET", path, 200)[1]

    def submit(self, path, **fields):
        """Send a form that must be accepted, and return the path that it leads to."""
        return self._post(path, 302, fields)[0]["Location"]

    def upload(self, path, name, content):
        return self._post(path, 200, {f'file"; filename="{name}': content})[1].decode()

    def _post(self, path, status, fields):
        [token] = (each.value for name, each in self._cookies.items() if "csrftoken" in name)
        fields |= {"csrfmiddlewaretoken": token}
        boundary = secrets.token_hex()
        parts = (
            f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n'.encode()
            + (value if isinstance(value, bytes) else value.encode())
            for name, value in fields.items()
        )
        body = b"\r\n".join([*parts, f"--{boundary}--\r\n".encode()])
        kind = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self._ask("POST", path, status, body, kind)

    def _ask(self, method, path, status, body=None, headers=None):
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self._cookies.items())
        headers = {"Cookie": cookies, "Accept-Encoding": "gzip", **(headers or {})}
        with closing(HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            content = reply.read()
        if reply.status != status:
            raise Failed(f"{method} {path} was answered with {reply.status}, not {status}.")
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self._cookies.load(cookie)
        packed = reply.headers["Content-Encoding"] == "gzip"
        return reply.headers, gzip.decompress(content) if packed else content


def log_in_together(port, scene):
    def log_in(username):
        browser = Browser(port)
        browser.get("/accounts/login/")
        browser.get(browser.submit("/accounts/login/", username=username, password=PASSWORD))

    with ThreadPoolExecutor(BURST) as pupils:
        list(pupils.map(log_in, scene["usernames"]))


def import_file(form, port, scene):
    """Make a deck, upload the file, and agree to its preview."""
    browser, name, carried = Browser(port, scene["session"]), f"pairs.{form}", scene["files"][form]
    browser.get("/decks/")
    path = browser.submit("/decks/", name="Imported") + "import/"
    preview = browser.upload(path, name, b64decode(carried))
    fields = dict(re.findall(r'name="(save|sheet_shown)" value="([^"]*)"', preview))
    fields["sheet"] = fields.get("sheet_shown", "")
    deck = browser.submit(path, name=name, carried=carried, **fields)
    if b"Added 5,000 cards" not in browser.get(deck):
        raise Failed(f"{name} wasn't imported in full.")


def copy_and_delete(port, scene):
    browser = Browser(port, scene["session"])
    browser.get("/decks/")
    if (copy := browser.submit(f"{scene['deck']}copy/")) == scene["deck"]:
        raise Failed("The deck wasn't copied.")
    browser.submit(f"{copy}delete/")


def read_slow_pages(port, scene):
    browser = Browser(port, scene["session"])
    for path in scene["slow_pages"]:
        browser.get(path)
