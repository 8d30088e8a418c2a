"""What a player can do. Each action names the turn that it answers."""

from games.rules.basics import CardId, Tagged


class TurnAction(Tagged, frozen=True):
    turn: int


class Declare(TurnAction, frozen=True):
    cards: tuple[CardId, ...] = ()
    category: str = ""
    spelling: bool = False


class Pass(TurnAction, frozen=True):
    pass


class Add(TurnAction, frozen=True):
    cards: tuple[CardId, ...] = ()
    """What the player ticked, which must be one card."""


class Done(TurnAction, frozen=True):
    wording: int


class BeginReason(TurnAction, frozen=True):
    """A player has begun to type why they challenge something."""


class Challenge(TurnAction, frozen=True):
    wording: int
    card: CardId | None = None
    """None challenges the category itself."""
    reason: str = ""


class Reply(TurnAction, frozen=True):
    """An answer to the challenge with this number."""

    challenge: int


class ItFits(Reply, frozen=True):
    pass


class ItDoesnt(Reply, frozen=True):
    pass


class TakeBack(Reply, frozen=True):
    pass


class BeginPlea(Reply, frozen=True):
    """The owner has begun to type."""


class Plead(Reply, frozen=True):
    plea: str = ""


class Decline(Reply, frozen=True):
    """The owner has nothing to say."""


class Withdraw(Reply, frozen=True):
    pass


class Hold(Reply, frozen=True):
    """The current player stops the challenge from standing while they type a new wording."""


class Release(Reply, frozen=True):
    """The current player keeps the wording after all."""


class Adjust(Reply, frozen=True):
    category: str = ""
    spelling: bool = False


Defense = BeginPlea | Plead | Decline
AnyReply = ItFits | ItDoesnt | Defense | TakeBack | Withdraw | Hold | Release | Adjust
Action = Declare | Pass | Add | Done | BeginReason | Challenge | AnyReply
