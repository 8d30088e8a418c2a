"""Generated nicknames, for when the table has no idea or the loser wants a kinder one."""

from random import Random

NICKNAME_LIMIT = 30

TITLES = ("Admiral", "Baron", "Captain", "Chief", "Coach", "Doctor", "Mayor", "Professor")
FAILINGS = (
    "Butterfingers",
    "Cardhoarder",
    "Dawdlesocks",
    "Fumblebee",
    "Lastbiscuit",
    "Leftovers",
    "Muddlepuddle",
    "Nearly-There",
    "Slowcoach",
    "Soggytoast",
    "Wobblebottom",
    "Wrongturn",
)
VIRTUES = ("Brave", "Cheerful", "Cosy", "Dapper", "Gentle", "Noble", "Patient", "Sunny")
CREATURES = ("Badger", "Duckling", "Hedgehog", "Koala", "Otter", "Panda", "Penguin", "Tortoise")


def losers_nickname(chance: Random) -> str:
    return f"{chance.choice(TITLES)} {chance.choice(FAILINGS)}"


def gentle_nickname(chance: Random) -> str:
    return f"{chance.choice(VIRTUES)} {chance.choice(CREATURES)}"


def gentle_nicknames(chance: Random, count: int) -> list[str]:
    """Different ones, as far as there are that many."""
    every = [f"{virtue} {creature}" for virtue in VIRTUES for creature in CREATURES]
    return chance.sample(every, min(count, len(every)))
