"""axe, run in Chromium on HTML that Django's test client fetched, so that no server is needed."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import axe_playwright_python
from django.contrib.staticfiles import finders

from tests.system.browser.people import LAPTOP, PHONE

TV = {"width": 1920, "height": 1080}
ADDRESS = "http://party.test/screen/"
AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js")
EVERY_RULE = {
    "runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]},
    "rules": {"target-size": {"enabled": True}},
}
COLOR_RULES = {"runOnly": {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}}
"""The dark scheme changes nothing but colors."""

NO_SOCKET = "window.WebSocket = class extends EventTarget { close() {} send() {} };"
SWAP = """html => {
  const next = new DOMParser().parseFromString(html, "text/html");
  document.title = next.title;
  document.body.replaceWith(next.body);
  scrollTo(0, 0);
  document.dispatchEvent(new CustomEvent("night:update", {detail: {news: false}}));
}"""
OPEN = """selectors => {
  // axe gives up on the contrast of text over a gradient, and these only hint at scrolling.
  for (const part of document.querySelectorAll(".felt, .hand")) part.style.backgroundImage = "none";
  // Or a color would be measured on its way from one scheme to the other.
  const still = new CSSStyleSheet();
  still.replaceSync("* { transition: none !important; }");
  document.adoptedStyleSheets = [still];
  for (const selector of selectors) {
    const part = document.querySelector(selector);
    if (part.showModal) part.showModal();
    else if (part.matches("button")) part.click();
    else Object.assign(part, {open: true, hidden: false});
  }
}"""
RUN = """async options => {
  const {violations} = await axe.run({...options, resultTypes: ["violations"], preload: false});
  return violations.flatMap(({id, nodes}) =>
    nodes.map(node => `${id} at ${node.target}: ${node.failureSummary.replace(/\\s+/g, " ")}`));
}"""


class Screen(NamedTuple):
    name: str
    html: str
    opened: tuple[str, ...] = ()
    """Selectors of the dialogs, folds and hidden parts to show first."""
    sizes: tuple[dict[str, int], ...] = (PHONE,)


BOTH = (PHONE, LAPTOP)


def head_of(html):
    return re.sub("<title>.*?</title>", "", html.partition("<body")[0])


class Auditor:
    def __init__(self, browser):
        self.context = browser.new_context(reduced_motion="reduce")
        self.context.add_init_script(NO_SOCKET)
        self.context.add_init_script(path=AXE)
        self.context.route("**/*", self._answer)
        self.page = self.context.new_page()
        self.html, self.missing = "", []

    def _answer(self, route):
        path = urlsplit(route.request.url).path
        if route.request.url == ADDRESS:
            route.fulfill(body=self.html, content_type="text/html; charset=utf-8")
        elif not path.startswith("/static/"):
            route.fulfill(status=204)
        elif file := finders.find(path.removeprefix("/static/")):
            route.fulfill(path=file)
        else:
            self.missing.append(path)
            route.fulfill(status=404)

    def show(self, screen):
        before, self.html = self.html, screen.html
        # Loading the scripts and warming axe up take longer than the audit does.
        if head_of(before) == head_of(self.html):
            self.page.evaluate(SWAP, self.html)
        else:
            self.page.goto(ADDRESS)
        assert self.missing == []
        self.page.evaluate(OPEN, list(screen.opened))

    def violations(self, screen):
        self.page.set_viewport_size(screen.sizes[0])
        self.show(screen)
        found = []
        for size in screen.sizes:
            self.page.set_viewport_size(size)
            for scheme, rules in [("light", EVERY_RULE), ("dark", COLOR_RULES)]:
                self.page.emulate_media(color_scheme=scheme)
                where = f"{screen.name}, {size['width']} px, {scheme}"
                found += [f"{where}: {fault}" for fault in self.page.evaluate(RUN, rules)]
        return found
