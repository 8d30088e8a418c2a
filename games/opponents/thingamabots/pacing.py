"""How long the moves that are no race take: flipping, naming and typing."""

from random import Random

from games.rules.basics import Seat
from games.rules.pace import Millis
from games.rules.thingamabots.view import Table

FIRST_FLIP = (3000, 4000)
AFTER_A_NAME = (600, 1200)
"""The rules have already held the name on the table."""
AFTER_A_RESULT = (2200, 2800)
AFTER_NOTHING = (1500, 2200)
"""Leaves room for a late "Thing-a-ma-Bot!"."""
READING_A_CALL: Millis = 500
READING_A_LETTER: Millis = 40
LATE_CALL_LIMIT: Millis = 2500

THINKING_OF_A_NAME = (900, 2000)
STARTING_TO_TYPE = (500, 900)
GROPING = (1200, 2500)
KEYSTROKE = (110, 190)


def before_flipping(table: Table, seat: Seat, look: Millis, chance: Random) -> Millis:
    if not table.top:
        return chance.randint(*FIRST_FLIP)
    reading = READING_A_CALL * min(len(table.calls), 4)
    if table.name:
        return chance.randint(*AFTER_A_NAME) + READING_A_LETTER * len(table.name) + reading
    if not table.calls:
        return chance.randint(*AFTER_NOTHING)
    # The wait for this flip began before someone else's late call, whose result needs reading too.
    latest = max((call.time or 0 for call in table.calls if call.seat != seat), default=0)
    late = min(max(0, latest - look), LATE_CALL_LIMIT)
    return chance.randint(*AFTER_A_RESULT) + reading - READING_A_CALL + late


def to_name(name: str, chance: Random) -> Millis:
    return chance.randint(*THINKING_OF_A_NAME) + len(name) * chance.randint(*KEYSTROKE)


def to_answer(answer: str, chance: Random, *, sure: bool) -> Millis:
    typing = chance.randint(*STARTING_TO_TYPE) + len(answer) * chance.randint(*KEYSTROKE)
    return typing if sure else typing + chance.randint(*GROPING)
