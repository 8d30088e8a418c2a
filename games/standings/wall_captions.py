"""What the losers' wall says about each entry. It teases the losing, never the person."""

from msgspec import Struct

from games.standings.wall import WallEntry

MOST_SCRATCHES = 30

# Each list's length is a different prime, so that neighbors seldom get the same pair of lines.
CHARGES = (
    "Possession of {cards}, with no intent to play",
    "Loitering with {cards}",
    "Harboring {cards} after closing time",
    "Forming an emotional bond with {cards}",
    "Keeping {cards} in captivity, without a license",
    "Saving {cards} for a special occasion",
    "Operating an unlicensed museum of {cards}",
    "Failing to see what anything has in common, while holding {cards}",
    "Taking {cards} hostage and making no demands",
    "Being left in charge of {cards}, and taking it seriously",
    "Aggravated hoarding of {cards}",
)
FLED = "Leaving the scene of a card game"
PLEAS = (
    "I was one turn away.",
    "I was letting the others win.",
    "Those cards were planted on me.",
    "I thought the most cards won.",
    "It was a perfectly good category.",
    "I was in charge of the snacks.",
    "Who shuffled?",
    "It’s all part of a longer strategy.",
    "My thumb slipped. For twenty minutes.",
    "I peaked in the lobby.",
    "The cards and I had grown close.",
    "I demand a recount.",
    "I would do it again, and probably will.",
)
RULINGS = (
    "Denied. We have grown fond of the name.",
    "Denied. The mugs are already printed.",
    "Postponed until the board stops giggling.",
    "Denied, but what a lovely speech.",
    "The cake was delicious. We found the file.",
    "Denied. Morale here would collapse without you.",
    "Nearly! Have you tried having fewer cards?",
    "Denied. The tunnel comes up in the draw pile.",
    "The board believes in you. The board has been wrong before.",
    "Denied. Your own mother uses the name now.",
    "Adjourned for biscuits.",
    "Denied, two votes to one. The one was you, in a hat.",
    "We lost the paperwork. You know how losing is.",
    "Denied. It has been sewn into all your socks.",
    "Excellent behavior. Sadly, we only check the cards.",
    "Denied. Nobody else can work the kettle.",
    "Ask again after a snack.",
)
FAREWELLS = (
    "Still turns around when someone says it.",
    "Left with a bus ticket and no cards at all.",
    "Has been asked to return the pajamas.",
    "Now gives talks in schools.",
    "We’re keeping the bunk warm, just in case.",
    "Claims to have been abroad.",
    "The memoir is out in spring.",
)
TITLES = (
    (20, "Load-bearing resident"),
    (12, "Has their mail sent here"),
    (8, "Runs the library"),
    (5, "Has the good bunk"),
    (3, "Knows the guards by name"),
    (1, "Settling in nicely"),
)
"""By the games served."""
HIDING_AFTER_DAYS = 7


class Caption(Struct, frozen=True):
    entry: WallEntry
    title: str
    charge: str
    plea: str
    ruling: str
    scratches: tuple[int, ...]
    """The games served, in bundles of five."""


def caption_for(entry: WallEntry) -> Caption:
    """The lines stay the same on every visit, but parole is heard again after each game."""
    number, cards = entry.nickname.pk, entry.cards
    held = "a single card" if cards == 1 else f"{cards} cards"
    # A lone mark looks like a glitch.
    marks = min(entry.games, MOST_SCRATCHES) if entry.games > 1 else 0
    return Caption(
        entry=entry,
        title=_title(entry),
        charge=CHARGES[number % len(CHARGES)].format(cards=held) if cards else FLED,
        plea=PLEAS[number % len(PLEAS)],
        ruling=RULINGS[(number + entry.games) % len(RULINGS)],
        scratches=tuple(min(5, marks - done) for done in range(0, marks, 5)),
    )


def farewell(entry: WallEntry) -> str:
    return FAREWELLS[entry.nickname.pk % len(FAREWELLS)]


def _title(entry: WallEntry) -> str:
    hiding = (entry.until - entry.nickname.since).days >= HIDING_AFTER_DAYS
    earned = (title for games, title in TITLES if entry.games >= games)
    return next(earned, "Lying low" if hiding else "Fresh off the van")
