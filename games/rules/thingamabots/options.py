"""The ways to call and the variations, and which of them go together."""

from games.rules.basics import Option

TYPED = "typed"
ALOUD = "aloud"
ONE_SCREEN = "one_screen"
SAME_NAME = "same_name"
BODY = "body"
YOUNGER = "younger"
OWED_CARDS = "owed_cards"
SHORT = "short"

YOUNGER_MIN_SEATS = 3
SHORT_MAX_SEATS = 6

WAY = "Way to play"
WAYS = (
    Option(TYPED, "Typed", "Type the names. Works at a distance.", WAY),
    Option(ALOUD, "Aloud", "Tap first, then say it. For one room or a call.", WAY),
    Option(ONE_SCREEN, "One screen", "One device on the table, and everyone shouts.", WAY),
)
VARIATIONS = {
    Option(SHORT, "Short game", "Eight robots, four of each. For two to six, and not rated."): (
        TYPED,
        ALOUD,
        ONE_SCREEN,
    ),
    Option(SAME_NAME, "Same Name Game", "A robot keeps its name all game."): (
        TYPED,
        ALOUD,
        ONE_SCREEN,
    ),
    Option(BODY, "Thing-a-ma-Body", "Gestures and sounds instead of names."): (ALOUD, ONE_SCREEN),
    Option(YOUNGER, "Younger players", "Whoever flips is the judge. For three or more."): (
        ONE_SCREEN,
    ),
    Option(OWED_CARDS, "Owed cards", "An Oops with no pile is paid from the next."): (TYPED, ALOUD),
}


def way_of(chosen: frozenset[str]) -> str:
    return next((way.key for way in WAYS if way.key in chosen), TYPED)


def offered(chosen: frozenset[str]) -> tuple[Option, ...]:
    way = way_of(chosen)
    return (*WAYS, *(option for option, ways in VARIATIONS.items() if way in ways))
