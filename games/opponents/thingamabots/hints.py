"""What to tell a newcomer during the first flips of a practice game."""

from typing import Literal

from msgspec import Struct

from games.rules.basics import Setup
from games.rules.thingamabots.options import OWED_CARDS
from games.rules.thingamabots.view import View

OOPS_FROM = 11
LAST_FLIP = 14
SETTLED = ("flip", "await_flip", "remember", "revealed", "last_card")


class Hint(Struct, frozen=True):
    lesson: Literal["new_bot", "same_bot", "thing_a_ma_bot", "oops", "owed_cards"]


def hint_for(setup: Setup, view: View) -> Hint | None:
    """It goes by the cards that are settled, so a flip neither changes it nor shows through it."""
    phone = view.actions.phone
    if not phone or not phone.typed:
        return None
    settled = phone.flip if view.status.situation in SETTLED else phone.flip - 1
    if not settled:
        return Hint("new_bot")
    if view.table.center == phone.flip:
        return Hint("same_bot")
    if settled < OOPS_FROM:
        return Hint("thing_a_ma_bot")
    if settled < LAST_FLIP:
        return Hint("owed_cards" if OWED_CARDS in setup.options else "oops")
    return None
