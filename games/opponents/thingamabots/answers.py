"""What goes in the box after "I know its name": the name, or a slip that a person might make."""

from random import Random

from games.opponents.thingamabots.naming import SURNAMES
from games.rules.thingamabots.shown import Shown

TYPO = 0.15
KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
NEXT_KEYS = {
    key: row[max(0, n - 1) : n] + row[n + 1 : n + 2]
    for row in KEY_ROWS
    for n, key in enumerate(row)
}


def typed_in_haste(name: str, chance: Random) -> str:
    """Now and then with one typo, which the name check nearly always forgives."""
    places = [n for n, letter in enumerate(name) if n and letter in NEXT_KEYS]
    if not places or chance.random() >= TYPO:
        return name
    n = chance.choice(places)
    before, letter, after = name[:n], name[n], name[n + 1 :]
    neighbor = chance.choice(NEXT_KEYS[letter])
    swapped = after[:1] + letter + after[1:]
    return before + chance.choice([after, neighbor + after, letter * 2 + after, swapped])


def misremembered(name: str, shown: Shown, chance: Random) -> str:
    """Another robot's name, half of this one's, or nothing at all."""
    recent = (shown.old_names + shown.names)[-6:]
    others = [tag.name for tag in recent if tag.name != name]
    slips = ["", _half_of(name, chance), _half_of(name, chance)]
    if others:
        slips += chance.choices(others, k=2)
    return chance.choice(slips)


def _half_of(name: str, chance: Random) -> str:
    first, _, rest = name.partition(" ")
    if rest:
        return chance.choice([first, rest, f"{first} {chance.choice(SURNAMES)}"])
    # Only whole words are put together: a cut or spliced one could spell anything.
    alike = [word for word in SURNAMES if word[0] == name[:1].upper() and word != name]
    return chance.choice(alike or SURNAMES)
