"""What a phone downloads on its way to a table, the first time and the next."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.system.browser.people import start_game
from tests.system.browser.robots import start_robots

LIMIT = 200_000
SHORT = 200
"""Bytes below which compressing saves nothing."""
FETCH_ICONS = """async () => {
  const links = document.querySelectorAll("link[rel*=icon], link[rel=manifest]");
  const manifest = await fetch(document.querySelector("link[rel=manifest]").href);
  const icons = (await manifest.json()).icons.map(icon => new URL(icon.src, manifest.url));
  for (const url of [...[...links].map(link => link.href), ...icons]) {
    await (await fetch(url)).blob();
  }
}"""


class Download(NamedTuple):
    url: str
    headers: dict

    @property
    def static(self):
        return "/static/" in self.url

    @property
    def worth_compressing(self):
        is_png = self.headers["content-type"] == "image/png"
        return not is_png and int(self.headers["content-length"]) >= SHORT


class Meter:
    """What reaches a page over the network, headers included, and not from its cache."""

    def __init__(self, person):
        self.downloads, self.http_bytes, self.socket_bytes = [], 0, 0
        self._cached = set()
        devtools = person.context.new_cdp_session(person.page)
        devtools.on("Network.requestWillBeSent", self._asked)
        devtools.on("Network.requestServedFromCache", self._remembered)
        devtools.on("Network.responseReceived", self._answered)
        devtools.on("Network.loadingFinished", self._finished)
        devtools.on("Network.webSocketFrameReceived", self._heard)
        devtools.send("Network.enable")

    def _asked(self, event):
        self.http_bytes += event.get("redirectResponse", {}).get("encodedDataLength", 0)

    def _remembered(self, event):
        self._cached.add(event["requestId"])

    def _answered(self, event):
        response = event["response"]
        if not response["fromDiskCache"] and event["requestId"] not in self._cached:
            headers = {name.lower(): value for name, value in response["headers"].items()}
            self.downloads.append(Download(response["url"], headers))

    def _finished(self, event):
        self.http_bytes += event["encodedDataLength"]

    def _heard(self, event):
        self.socket_bytes += len(event["response"]["payloadData"].encode())


def sit_at_thing_thing(people):
    start_game(people)


def sit_at_thing_a_ma_bots(people):
    start_robots(people).flip()


def fetch_icons(person):
    """A headless browser skips them, and a phone may want any."""
    person.page.evaluate(FETCH_ICONS)


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("sit_down", [sit_at_thing_thing, sit_at_thing_a_ma_bots])
def test_a_first_visit_is_small_and_its_static_files_are_never_fetched_again(
    people, newcomer, sit_down
):
    visitor = newcomer()
    first = Meter(visitor)

    sit_down([people[0], visitor])
    fetch_icons(visitor)

    total, downloads = first.http_bytes + first.socket_bytes, list(first.downloads)
    statics = [each for each in downloads if each.static]
    print(f"{total:,} bytes: {len(statics)} static files, {first.socket_bytes:,} on the socket")
    assert first.socket_bytes
    assert any("htmx" in each.url for each in statics)
    assert total < LIMIT
    plain = [each for each in downloads if "content-encoding" not in each.headers]
    assert [each.url for each in plain if each.worth_compressing] == []
    assert [each.url for each in statics if "immutable" not in each.headers["cache-control"]] == []

    table = visitor.page.url
    visitor.page.goto("about:blank")
    second = Meter(visitor)
    visitor.page.goto(table)
    expect(visitor.players).to_contain_text(visitor.name)
    fetch_icons(visitor)

    assert [each.url for each in second.downloads] == [table]
