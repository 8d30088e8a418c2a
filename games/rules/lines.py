"""What people come up with in a game, which the others can laugh at."""

from msgspec import Struct

from games.rules.basics import CardId, Seat


class Line(Struct, frozen=True, kw_only=True):
    """A game adds what its own line.jinja needs in order to tell one."""

    key: str
    """Names it within its match, in the same way during play and in the stored events."""
    seat: Seat | None
    """Whose it is. None for a winner's card, whose author need not be playing."""
    text: str = ""
    cards: tuple[CardId, ...] = ()

    @property
    def is_redacted(self) -> bool:
        return not (self.text or self.cards)
