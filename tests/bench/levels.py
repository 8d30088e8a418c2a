"""How often a simulated beginner beats each level of computer player at Thing-a-ma-Bots.

uv run python -m tests.bench.levels
"""

from dataclasses import dataclass
from random import Random
from statistics import mean

from games.opponents.opponent import Intent
from games.rules.basics import Level
from games.rules.pace import MINUTE
from games.rules.thingamabots.actions import Flip, KnowIt, NameIt, SayIt, ThingAMaBot
from games.rules.thingamabots.names import SURNAMES
from tests.games.opponents.thingamabots.room import Room, setup_for

GAMES = 300
RECENT_RECALL = 0.85
OLDER_RECALL = 0.25
FALSE_ALARM = 0.03
GUESS_AT_HINT = 0.3


@dataclass(frozen=True)
class Skill:
    reaction: tuple[int, int]
    """To recognize a card and tap, in milliseconds."""
    span: int
    """How many of the latest names are still fresh."""
    notices: float
    """The chance of seeing that a card matches a pile."""


BEGINNERS = {
    "slower": Skill((1600, 3000), span=2, notices=0.35),
    "typical": Skill((1200, 2400), span=3, notices=0.5),
    "quicker": Skill((900, 1900), span=4, notices=0.65),
}


class Beginner:
    """A guess at a first-timer on a phone. It shares no code with the computer player."""

    def __init__(self, ability, seed):
        self.ability, self.seed, self.names = ability, seed, {}

    def decide(self, view, shown):
        phone, table = view.actions.phone, view.table
        if not table.center:
            self.names.clear()
        elif table.name:
            self.names[table.top] = table.name
        chance = Random(f"beginner/{self.seed}/{phone.flip}")
        recall, notice, slip = chance.random(), chance.random(), chance.random()
        time = chance.randint(*self.ability.reaction)
        fresh = table.top in list(self.names)[-self.ability.span :]
        name = (
            self.names.get(table.top) if recall < (RECENT_RECALL if fresh else OLDER_RECALL) else ""
        )

        if phone.say_by:
            return Intent(SayIt(phone.flip, name or ""), 3000)
        if phone.may_name:
            ideas = [word for word in SURNAMES if word not in self.names.values()]
            ideas = chance.sample(ideas, 2)
            return Intent(NameIt(phone.flip, ideas[view.status.situation == "rename"]), 6000)
        if phone.may_flip:
            return Intent(Flip(phone.flip), 1500)
        if not phone.may_call_name:
            return None
        if view.status.situation == "hint":
            tries = name or slip < GUESS_AT_HINT
            return Intent(KnowIt(phone.race, shown.hint_at + time), time) if tries else None
        if notice < self.ability.notices and any(pile.top == table.top for pile in table.piles):
            return Intent(ThingAMaBot(phone.race, time), time)
        return Intent(KnowIt(phone.race, time), time) if name or slip < FALSE_ALARM else None


def play(ability, level, seed, computers=1):
    """The beginner's share of the win, and the game's length. The seats take turns to start."""
    seat = seed % (computers + 1)
    levels = [None if each == seat else level for each in range(computers + 1)]
    room = Room(setup_for(*levels), seed, [Beginner(ability, seed)])
    firsts = room.play().firsts
    return (seat in firsts) / len(firsts), room.now


def main():
    print(f"{GAMES} games each. A shared first place counts as its share of a win.")
    for computers, beginners in [(1, BEGINNERS), (2, ["typical"])]:
        for title in beginners:
            for level in Level:
                games = [play(BEGINNERS[title], level, seed, computers) for seed in range(GAMES)]
                wins, length = map(mean, zip(*games, strict=True))
                print(
                    f"{title} beginner against {computers} {level}: "
                    f"wins {wins:.0%}, {length / MINUTE:.1f} min a game",
                    flush=True,
                )


if __name__ == "__main__":
    main()
