"""Forgetting: what comes to mind on seeing a robot, out of all that was shown."""

from enum import Enum, auto
from random import Random

from games.opponents.thingamabots.skills import Skill
from games.rules.basics import Seat
from games.rules.thingamabots.view import NameTag, Shown

OWN_NAME_LOAD = 0.5
"""A name of one's own making fades half as fast."""
ABSENT_NAME_LOAD = 0.5
"""In the Same Name Game, each name from an earlier round weighs as much as half a card."""
SHORT_NAME = 12
LETTERS_PER_CARD = 6
"""Beyond a short name, this many characters weigh as much as a card."""
FACE_WITHOUT_NAME = 0.6
"""The chance that a robot is still familiar once its name has gone."""


class Memory(Enum):
    KNOWN = auto()
    """It has been in this pile, and its name comes to mind."""
    FAMILIAR = auto()
    """It has been in this pile, but what was it called?"""
    STALE = auto()
    """It has had a name, though not one that can be called on this card."""
    NOTHING = auto()


def live_name(shown: Shown) -> NameTag | None:
    return next((tag for tag in shown.names if tag.robot == shown.center[-1]), None)


def latest_name(shown: Shown) -> NameTag | None:
    tags = reversed(shown.old_names + shown.names)
    return next((tag for tag in tags if tag.robot == shown.center[-1]), None)


def recollect(shown: Shown, seat: Seat, skill: Skill, chance: Random) -> Memory:
    *beneath, robot = shown.center
    tag = live_name(shown)
    if not tag or robot not in beneath:
        return Memory.STALE if latest_name(shown) else Memory.NOTHING
    if chance.random() < skill.recall * skill.retention ** _load(shown, tag, seat):
        return Memory.KNOWN
    return Memory.FAMILIAR if chance.random() < FACE_WITHOUT_NAME else Memory.NOTHING


def _load(shown: Shown, tag: NameTag, seat: Seat) -> float:
    """How much stands between a player and this name, counted in cards."""
    absent = sum(each.robot not in shown.center for each in shown.names)
    length = max(0, len(tag.name) - SHORT_NAME) / LETTERS_PER_CARD
    load = len(shown.center) - 2 + absent * ABSENT_NAME_LOAD + length
    return load * OWN_NAME_LOAD if tag.by == seat else load
