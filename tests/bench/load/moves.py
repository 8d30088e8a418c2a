"""Choosing a table's next Thing Thing move, from what its six pages offer."""

import re
from time import time

HOST = 0
PASSES, ADDS, CHALLENGES, TAKES_BACK = 0.1, 0.3, 0.05, 0.3
"""How often each is chosen when it is on offer."""
DRAGGING_SECONDS = 11
CATEGORIES = (
    "Things that are oddly satisfying",
    "Things you would hate to inherit",
    "Things that are louder than they seem",
)
OPEN_TO_CHALLENGE = re.compile(r'&amp;card=(\d+)"')


def next_move(pages, chance, hurry):
    """A seat, a kind of move and its fields."""
    if _offers(pages[HOST], "start-game"):
        return HOST, "start_game", {}
    if _offers(pages[HOST], "play-again"):
        return HOST, "play_again", {}
    if judges := _seats(pages, "it-fits", "prompt"):
        return _settle(pages, judges, chance)
    if players := _seats(pages, "declare"):
        return _open_turn(pages, players[0], chance)
    if not hurry and (adders := _seats(pages, "done")):
        return _answer(pages, chance.choice(adders), chance)
    # Only a clock is left: the last call, a forced pass or the ballot.
    return HOST, "skip_wait", _fields(pages[HOST], "controls", "wait")


def is_forced_pass(pages):
    """The shortest wait in the game, when a player has too few cards to declare."""
    return pages[HOST].wait.startswith("declare-") and not _seats(pages, "declare")


def _open_turn(pages, seat, chance):
    turn = _fields(pages[seat], "actions", "turn")
    if chance.random() < PASSES:
        return seat, "pass", turn
    cards = pages[seat].hand[: chance.choice((2, 2, 3))]
    return seat, "declare", turn | {"cards": cards, "category": chance.choice(CATEGORIES)}


def _answer(pages, seat, chance):
    page = pages[seat]
    fields = _fields(page, "actions", "turn", "wording")
    if chance.random() < CHALLENGES and (cards := OPEN_TO_CHALLENGE.findall(page.html("table"))):
        return seat, "challenge", fields | {"card": chance.choice(cards)}
    if chance.random() < ADDS:
        return seat, "add", fields | {"cards": [chance.choice(page.hand)]}
    return seat, "done", fields


def _settle(pages, judges, chance):
    seat, kind = chance.choice(judges), "it_fits"
    if chance.random() < TAKES_BACK:
        [seat], kind = _seats(pages, "take-back", "prompt"), "take_back"
    return seat, kind, _fields(pages[seat], "prompt", "turn", "challenge")


def _seats(pages, button, region="actions"):
    return [seat for seat, page in enumerate(pages) if _offers(page, button, region)]


def _offers(page, button, region="actions"):
    return re.search(f'<button id="{button}"(?![^>]*disabled)', page.html(region))


def _fields(page, region, *names):
    return {name: page.field(region, name) for name in names}


def is_dragging(pages):
    """So late in a wait that, once all were done, the last call would run out before a skip."""
    since = re.search(r'data-since="(\d+)"', pages[HOST].html("timer"))
    return bool(since) and time() - int(since[1]) / 1000 > DRAGGING_SECONDS
