"""Whether to call on a card, with which button, and how soon."""

from random import Random

from games.opponents.opponent import Intent
from games.opponents.thingamabots.memory import Memory
from games.opponents.thingamabots.skills import Skill
from games.rules.pace import Millis
from games.rules.thingamabots.actions import KnowIt, ThingAMaBot
from games.rules.thingamabots.state import Outcome
from games.rules.thingamabots.view import Table

EFFORT_PER_CARD = 0.03
EFFORT_PER_PILE = 0.04
HESITATION = 1.25
SECOND_GLANCE = 0.5
"""How watchful it still is after the look, for a match that it missed."""
SECOND_GLANCE_TAKES = (300, 2000)
HINT_DARING = 2
HINT_READING: Millis = 600
"""On top of a reaction, since the hint is a sentence."""
JOGGED = 0.3
"""The chance that the hint brings back a name that had gone."""


def matches_a_pile(table: Table) -> bool:
    """Whether there is a pile to steal. One that this very card has just won is not."""
    taken = not table.center or any(call.outcome is Outcome.WON for call in table.calls)
    return not taken and any(pile.top == table.top for pile in table.piles)


def steal(table: Table, skill: Skill, look: Millis, chance: Random) -> Intent | None:
    """The call on a card that matches a pile, if it notices."""
    if chance.random() < skill.watchfulness:
        piles = sum(pile.cards > 0 for pile in table.piles)
        time = skill.react(chance, 1 + EFFORT_PER_PILE * (piles - 1))
        button = KnowIt if chance.random() < skill.clumsiness else ThingAMaBot
        return Intent(button(table.race, time), time)
    if chance.random() < skill.watchfulness * SECOND_GLANCE:
        time = look + chance.randint(*SECOND_GLANCE_TAKES)
        return Intent(ThingAMaBot(table.race, time), time)
    return None


def from_memory(
    table: Table, memory: Memory, skill: Skill, daring: float, chance: Random
) -> Intent | None:
    """The call during the look on a card that seems to match no pile."""
    urge = {
        Memory.KNOWN: 1,
        Memory.FAMILIAR: skill.rashness * daring,
        Memory.STALE: skill.clumsiness * daring / 2,
        Memory.NOTHING: 0,
    }[memory]
    if chance.random() >= urge:
        return None
    effort = 1 + EFFORT_PER_CARD * max(0, table.center - 2)
    time = skill.react(chance, effort if memory is Memory.KNOWN else effort * HESITATION)
    button = ThingAMaBot if chance.random() < skill.clumsiness else KnowIt
    return Intent(button(table.race, time), time)


def after_hint(
    race: int, hint_at: Millis, knows: bool, skill: Skill, daring: float, chance: Random
) -> Intent | None:
    if not knows and chance.random() >= skill.rashness * daring * HINT_DARING:
        return None
    delay = HINT_READING + skill.react(chance, 1 if knows else HESITATION)
    # A person's time runs from the flip, not from the hint, so this one must too.
    return Intent(KnowIt(race, hint_at + delay), delay)
