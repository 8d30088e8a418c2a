"""What a player can do. Each action names the flip that it answers."""

from typing import Literal

from games.rules.basics import Seat, Tagged
from games.rules.races import Reaction


class FlipAction(Tagged, frozen=True):
    flip: int


class Flip(FlipAction, frozen=True):
    """Turn the card that comes after `flip`."""


class NameIt(FlipAction, frozen=True):
    name: str = ""


class KnowIt(Reaction, frozen=True):
    """The call of "I know its name"."""


class ThingAMaBot(Reaction, frozen=True):
    pass


class SayIt(FlipAction, frozen=True):
    name: str = ""


class Judge(FlipAction, frozen=True):
    """Right or Wrong, for a name said aloud."""

    speaker: Seat
    right: bool


class Shout(FlipAction, frozen=True):
    """On one screen: who shouted, and what."""

    call: Literal["name", "bot", "oops"]
    seats: tuple[Seat, ...] = ()


class Forget(FlipAction, frozen=True):
    """On one screen: nobody remembers."""


class Undo(FlipAction, frozen=True):
    steps: int | None = None
    """How many its page could undo, so that a doubled tap takes back only one."""


Action = Flip | NameIt | KnowIt | ThingAMaBot | SayIt | Judge | Shout | Forget | Undo
