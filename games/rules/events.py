"""Events that any game may tell. They are public: none says what is in a hand or a pile."""

from games.rules.basics import AbandonReason, CardId, Seat, Tagged


class Pausing(Tagged, frozen=True):
    """The pause begins once the race is settled."""


class Paused(Tagged, frozen=True):
    pass


class Resumed(Tagged, frozen=True):
    pass


class Skipped(Tagged, frozen=True):
    pass


class Abandoned(Tagged, frozen=True):
    reason: AbandonReason = "ended"
    placed: tuple[Seat, ...] = ()
    """Those who had gone out, and keep their places."""


class WentAway(Tagged, frozen=True):
    seat: Seat


class CameBack(Tagged, frozen=True):
    seat: Seat


class Left(Tagged, frozen=True):
    seat: Seat
    removed: bool


class DealtIn(Tagged, frozen=True):
    seat: Seat


class WentOut(Tagged, frozen=True):
    """The site lifts this player's nickname."""

    seat: Seat
    place: int


class EarnedBlank(Tagged, frozen=True):
    """The site gives this player a blank card."""

    seat: Seat


class CardWritten(Tagged, frozen=True):
    pass


class CardStruck(Tagged, frozen=True):
    pass


class SignedCardPlayed(Tagged, frozen=True):
    """A winner's card reached the table, so it is no longer fresh."""

    card: CardId


SharedEvent = (
    Pausing
    | Paused
    | Resumed
    | Skipped
    | Abandoned
    | WentAway
    | CameBack
    | Left
    | DealtIn
    | WentOut
    | EarnedBlank
    | CardWritten
    | CardStruck
    | SignedCardPlayed
)
