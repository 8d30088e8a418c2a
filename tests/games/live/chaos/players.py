"""How people play: at random, among the buttons that their pages show."""

import re
from html import unescape

from tests.games.live.chaos.voices import ARGUMENTS, arguments

URGES = {
    "declare": 10,
    "pass": 1,
    "add": 1,
    "done": 5,
    "it_fits": 2,
    "it_doesnt": 2,
    "take_back": 1,
    "withdraw": 2,
    "hold": 8,
    "adjust": 4,
    "release": 6,
    "flip": 10,
    "name_it": 10,
    "know_it": 0.6,
    "thing_a_ma_bot": 0.25,
    "say_it": 6,
    "judge": 3,
    "shout": 2,
    "forget": 4,
    "undo": 1,
    "propose": 10,
    "no_idea": 8,
    "vote": 3,
    "swap_nickname": 3,
    "write_card": 3,
    "come_back": 3,
    "resume_game": 6,
}
URGE_TO_WAIT = 1.5
ROBOT_NAMES = ("Zed", "Marmalade", "Captain Socks", "Bubbles", "Ironside")
"""Few, so that a guess is sometimes right and a name is sometimes taken."""


def next_move(tabs, chance):
    """A tab and the form that it sends, or None if everyone would rather wait."""
    moves = [(tab, button) for tab in tabs for button in tab.buttons(*URGES)]
    moves += [(tab, button) for tab in tabs for button in arguments(tab, chance)]
    urges = [URGES.get(button.kind) or ARGUMENTS[button.kind] for _, button in moves]
    [move] = chance.choices([*moves, None], [*urges, URGE_TO_WAIT])
    return move and (move[0], fill_in(*move, chance))


def fill_in(tab, button, chance):
    word = "".join(chance.choices("bdfgklmnprtvz", k=6))
    spoken = "data-wordless" in tab.regions["table"] and chance.random() < 0.7
    category = "" if spoken else f"{word} things"
    match button.kind:
        case "declare":
            count = min(len(tab.hand), chance.choice([2, 3, 9, 9]))
            typed = {"cards": chance.sample(tab.hand, count), "category": category}
        case "add":
            typed = {"cards": chance.sample(tab.hand, min(1, len(tab.hand)))}
        case "adjust":
            typed = {"category": category}
        case "name_it" | "say_it" if "name" in button.fields:
            typed = {"name": chance.choice(ROBOT_NAMES)}
        case "know_it" | "thing_a_ma_bot":
            typed = {"reaction": chance.randrange(100, 900)}
        case "shout":
            count = min(len(button.boxes), chance.choice([1, 1, 2]))
            typed = {"seats": chance.sample(button.boxes, count)}
        case "propose":
            typed = {"nickname": word}
        case "write_card":
            typed = {"text": word}
        case "seat_at_screen":
            typed = {"name": word}
        case "strike_card" if not button.fields["text"]:
            typed = {"text": chance.choice(card_names(tab) or [word])}
        case _:
            typed = {}
    return button.fields | typed


def card_names(tab):
    names = re.findall(r'name="cards\[\]" value="\d+" aria-label="([^"]*)"', tab.regions["hand"])
    return [unescape(name) for name in names]
