"""What happens in a game of Thing Thing. A `card` of None is the category itself."""

from typing import Literal

from games.rules.basics import CardId, Seat, Tagged
from games.rules.events import SharedEvent

PassReason = Literal["chose", "missed", "one_card", "sent_back"]


class Dealt(Tagged, frozen=True):
    star: Seat


class Declared(Tagged, frozen=True):
    seat: Seat
    cards: tuple[CardId, ...]
    category: str
    spoken: bool = False
    """It was said aloud and not typed. Any other empty category has been struck or redacted."""


class Passed(Tagged, frozen=True):
    seat: Seat
    reason: PassReason
    drew: int


class Added(Tagged, frozen=True):
    seat: Seat
    card: CardId


class CalledThing(Tagged, frozen=True):
    """The call of "Thing Thing" with two cards left, or "Thing" with one."""

    seat: Seat
    cards: int


class Challenged(Tagged, frozen=True):
    seat: Seat
    card: CardId | None
    reason: str = ""


class Pleaded(Tagged, frozen=True):
    seat: Seat
    card: CardId | None
    plea: str
    challenge: int
    """Its number in the turn."""


class WatchersVoted(Tagged, frozen=True):
    """It comes just before the verdict of a hearing in which any did."""

    ayes: int
    noes: int


class Overruled(Tagged, frozen=True):
    seat: Seat | None
    """None if the watchers did."""
    card: CardId | None


class Withdrew(Tagged, frozen=True):
    seat: Seat
    card: CardId | None


class Stood(Tagged, frozen=True):
    seat: Seat
    """The owner of what was challenged."""
    card: CardId | None
    taken_back: bool
    followers: tuple[CardId, ...]
    """The owner's later adds, which go back too unless a judge has backed them."""


class Adjusted(Tagged, frozen=True):
    seat: Seat
    category: str
    spoken: bool = False


class Discarded(Tagged, frozen=True):
    seat: Seat
    cards: tuple[CardId, ...]
    drew: int


class WentOutAlone(Tagged, frozen=True):
    """Nobody else has made a move lately. `WentOut` follows if someone does."""

    seat: Seat


class Reshuffled(Tagged, frozen=True):
    pass


class Died(Tagged, frozen=True):
    """Nothing was moving, so the hands were counted."""


Event = (
    SharedEvent
    | Dealt
    | Declared
    | Passed
    | Added
    | CalledThing
    | Challenged
    | Pleaded
    | WatchersVoted
    | Overruled
    | Withdrew
    | Stood
    | Adjusted
    | Discarded
    | WentOutAlone
    | Reshuffled
    | Died
)
