"""What one seat sees and may do."""

from typing import Literal

from msgspec import Struct

from games.rules.basics import CardId, Seat
from games.rules.state import Log

Situation = Literal[
    "declare",
    "await_declare",
    "one_card",
    "add",
    "await_adds",
    "sent_back",
    "last_call",
    "judge",
    "defend",
    "adjust",
    "await_adjust",
    "await_judges",
    "standing",
]


class SeatView(Struct, frozen=True):
    seat: Seat
    cards: int
    star: bool
    current: bool
    awaited: bool
    place: int | None
    spelled: bool
    offline: bool
    away: bool
    gone: bool


class Status(Struct, frozen=True):
    situation: Situation
    player: Seat
    challenger: Seat | None = None
    card: CardId | None = None
    awaited: tuple[Seat, ...] = ()


class TableCard(Struct, frozen=True):
    card: CardId
    owner: Seat
    added: bool
    upheld: bool
    heard: bool
    may_challenge: bool


class Table(Struct, frozen=True):
    turn: int
    player: Seat
    wording: int
    category: str | None
    earlier_wordings: tuple[str, ...]
    """Others that the challenged card may fit instead, because it was added under them."""
    category_heard: bool
    may_challenge_category: bool
    cards: tuple[TableCard, ...]
    draw_pile: int


class Hearing(Struct, frozen=True):
    turn: int
    challenge: int
    may_back: bool
    may_reject: bool
    may_take_back: bool
    may_withdraw: bool
    may_hold: bool


class Hand(Struct, frozen=True):
    cards: tuple[CardId, ...]
    pick_one: bool


class Adjusting(Struct, frozen=True):
    challenge: int
    may_send: bool


class Actions(Struct, frozen=True):
    turn: int
    wording: int
    draft: int
    """Changes when this seat declares, which empties its category field."""
    may_spell: bool
    may_declare: bool
    adding: bool
    may_add: bool
    may_say_done: bool
    category: str | None
    """This seat's own category, while it is on the table."""
    adjusting: Adjusting | None


class View(Struct, frozen=True):
    players: tuple[SeatView, ...]
    status: Status
    table: Table
    prompt: Hearing | None
    log: Log
    hand: Hand | None
    actions: Actions | None
