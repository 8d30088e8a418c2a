"""Signing up, hosting and joining, through the site's own forms."""

from http.cookiejar import CookieJar
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.bench.proxy import LOOPBACK


class Visitor:
    def __init__(self, port):
        self._site = f"http://{LOOPBACK}:{port}"
        self._jar = CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._jar))

    @property
    def cookies(self):
        return {cookie.name.partition("-")[0]: cookie.value for cookie in self._jar}

    def hosts(self, name):
        """Sign up and open a night, and return its path."""
        self._opener.open(f"{self._site}/accounts/signup/", timeout=30).close()
        self._post("/accounts/signup/", username=name, password="a fair race for robots")
        return self._post("/host/")

    def joins(self, night, name):
        self._opener.open(self._site + night, timeout=30).close()
        self._post(night, name=name)

    def _post(self, path, **fields):
        form = urlencode(fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"]})
        with self._opener.open(self._site + path, form.encode(), timeout=30) as response:
            return urlsplit(response.url).path
