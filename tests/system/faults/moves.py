"""Choosing a legal move from one page, so that games end soon and no person misses a turn."""

import re
from random import Random

from tests.bench.load.moves import HELD
from tests.system.faults.pages import new_word

AT_ONCE = (
    *("come_back", "write_card", "propose", "vote", "play_again", "start_game"),
    *("it_fits", "declare", "flip", "name_it", "say_it"),
)
NOW_AND_THEN = {"challenge": 0.05, "add": 0.25, "know_it": 0.04, "thing_a_ma_bot": 0.02}
"""The share of waits in which a player does each."""
TEXT_FIELDS = {
    "write_card": "text",
    "propose": "nickname",
    "declare": "category",
    "name_it": "name",
    "say_it": "name",
}


def choices(page, seed, hurried):
    """The kinds of move that this player would make, best first. `hurried` seats are skipped."""
    yield from AT_ONCE
    # The same wait gives the same whims, however often the page is looked at.
    whims = Random(f"{seed}/{page.wait}")
    yield from [kind for kind, share in NOW_AND_THEN.items() if whims.random() < share]
    yield "done"
    if _may_skip(page, hurried):
        yield "skip_wait"


def fill_in(page, kind, chance):
    """A form of this kind as it would be sent, or None if the page offers none."""
    if not (forms := page.buttons(kind)):
        return None
    form = dict(chance.choice(forms))
    if field := TEXT_FIELDS.get(kind):
        form[field] = new_word(chance)
    if kind in ("declare", "add"):
        form["cards[]"] = HELD.findall(page["hand"])[
            : 1 if kind == "add" else chance.choice((2, 3))
        ]
    return form


def _may_skip(page, hurried):
    match page.wait.partition("-")[0]:
        case "look" | "again" | "hint" | "showing":
            return True
        case "add":
            return _seats(page, "tag thinking") <= hurried
        case "declare" if "has only one card" in page["status"]:
            return True
        case "declare" | "ready" | "naming":
            return _seats(page, 'aria-current="true"') <= hurried
    return False


def _seats(page, mark):
    lines = re.findall(r'<li id="seat-(\d+)"(.*?)</li>', page["players"])
    return {int(seat) for seat, html in lines if mark in html}
