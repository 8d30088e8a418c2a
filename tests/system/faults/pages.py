"""What a scripted player can read from its own page."""

import re
from html import unescape
from typing import NamedTuple
from zlib import crc32

from tests.bench.clients import REGION
from tests.games.live.chaos.pages import buttons_in

WITH_MOVES = ("actions", "prompt", "table", "controls", "prize")
OF_A_GAME = ("status", "timer", "table", "log", "hand", "actions")
OF_A_RESULT = ("status", "timer", "log")
"""The regions that follow from a match's moves alone. The others show nicknames and ratings."""
OF_A_NICKNAME = " Strangers see another."
"""The one sentence in them that follows from the nickname, which a later match can replace."""
TYPED = re.compile(r"\bQx[a-z]{8}\b")
"""Players type only such words, and never the same one twice."""


class Sight(NamedTuple):
    """A page of a match, in little enough memory to keep every one."""

    digest: int
    gist: str


class Page(dict):
    """The HTML of each region, by name."""

    def __missing__(self, region):
        return ""

    def take_in(self, message):
        """Apply an update, and return the regions that it had."""
        _, *parts = REGION.split(message)
        pairs = zip(parts[::2], parts[1::2], strict=True)
        regions = {name: html.removesuffix("</div>") for name, html in pairs}
        self.update(regions)
        return regions

    def find(self, region, pattern):
        found = re.search(pattern, self[region])
        return found and found[1]

    def buttons(self, kind):
        """The forms that its enabled buttons of this kind would send."""
        shown = (button for region in WITH_MOVES for button in buttons_in(self[region]))
        return [each.fields for each in shown if each.kind == kind and not each.shown_from]

    @property
    def wait(self):
        return self.find("controls", r'name="wait" value="([^"]*)"') or ""

    @property
    def wait_ends(self):
        """In seconds, as `time.time` counts them."""
        return int(self.find("timer", r'data-ends="(\d+)"') or 0) / 1000

    @property
    def last_event(self):
        return max(map(int, re.findall(r'id="event-(\d+)"', self["log"])), default=-1)

    @property
    def is_over(self):
        """The game has ended, and so has any ballot."""
        return 'id="again"' in self["actions"]

    @property
    def sight(self):
        if not self["log"]:
            return None
        regions = OF_A_RESULT if 'id="results"' in self["table"] else OF_A_GAME
        shown = {region: self[region].replace(OF_A_NICKNAME, "") for region in regions}
        digest = crc32("\n".join(shown.values()).encode())
        return Sight(digest, f"event {self.last_event}: {words_of(shown['status'])}")


def words_of(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def new_word(chance):
    return "Qx" + "".join(chance.choices("abcdefghiklmnoprstuvwz", k=8))
