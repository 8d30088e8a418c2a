"""How often the name check accepts a real misspelling, and somebody else's name.

uv run --with codespell --with faker python -m tests.bench.names
"""

from importlib.metadata import version
from importlib.resources import files
from random import Random

from faker.providers.person import en, en_US

from games.rules.thingamabots.names import same_name

SEED = 1
PAIRS = 200_000
LENGTHS = {"1-2": range(1, 3), "3-4": range(3, 5), "5-8": range(5, 9), "9+": range(9, 100)}


def misspellings():
    """Each misspelling in codespell's main dictionary, with its first correction."""
    dictionary = files("codespell_lib") / "data" / "dictionary.txt"
    entries = (line.split("->") for line in dictionary.read_text("utf-8").splitlines())
    return [(typo, corrections.split(",")[0].strip()) for typo, corrections in entries]


def different_names(provider):
    """Random pairs of first names, every name being as likely as any other."""
    names = sorted({name.casefold() for name in provider.first_names})
    chance = Random(SEED)
    return [tuple(chance.sample(names, 2)) for _ in range(PAIRS)]


def rate(verdicts):
    return f"{sum(verdicts) / len(verdicts):.2%} of {len(verdicts):,}" if verdicts else "none"


def report(title, pairs):
    verdicts = [(len(name), same_name(typed, name)) for typed, name in pairs]
    print(f"{title}: accepts {rate([accepted for _, accepted in verdicts])}")
    for label, lengths in LENGTHS.items():
        print(f"  {label} characters: {rate([ok for size, ok in verdicts if size in lengths])}")


if __name__ == "__main__":
    print(f"codespell {version('codespell')}, Faker {version('faker')}, seed {SEED}")
    report("Misspellings", misspellings())
    report("Other first names (en)", different_names(en.Provider))
    report("Other first names (en_US)", different_names(en_US.Provider))
