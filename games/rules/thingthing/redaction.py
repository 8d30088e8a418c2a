"""Finding and redacting what a player typed in Thing Thing: categories, reasons and pleas."""

from collections.abc import Container
from typing import TypeVar

from msgspec.structs import replace

from games.rules.basics import Seat, Tagged
from games.rules.thingthing.actions import Adjust, Challenge, Declare, Plead
from games.rules.thingthing.events import Adjusted, Challenged, Declared, Pleaded
from games.rules.thingthing.state import State, Turn

Told = TypeVar("Told", bound=Tagged)

TYPED_FIELDS: dict[type[Tagged], str] = {
    **dict.fromkeys([Declare, Adjust, Declared, Adjusted], "category"),
    **dict.fromkeys([Challenge, Challenged], "reason"),
    **dict.fromkeys([Plead, Pleaded], "plea"),
}


def typed_in(action: Tagged) -> str:
    field = TYPED_FIELDS.get(type(action))
    return getattr(action, field) if field else ""


def argument_in(action: Tagged) -> str:
    return typed_in(action) if isinstance(action, Challenge | Plead) else ""


def redact_told(seat: Seat, told: Told, by: Seat | None) -> Told:
    field = TYPED_FIELDS.get(type(told))
    # An event names its seat, and an action does not.
    return replace(told, **{field: ""}) if field and getattr(told, "seat", by) == seat else told


def redact_state(state: State, seat: Seat) -> State:
    last = state.last_play
    return replace(
        state,
        turn=_redact_turn(state.turn, seat),
        last_play=last and replace(last, turn=_redact_turn(last.turn, seat)),
        log=tuple(redact_told(seat, event, None) for event in state.log),
    )


def _redact_turn(turn: Turn, seat: Seat) -> Turn:
    return replace(
        turn,
        wordings=("",) * len(turn.wordings) if turn.player == seat else turn.wordings,
        disputes=tuple(
            replace(each, reason="") if each.challenger == seat else each for each in turn.disputes
        ),
        plea=turn.plea and redact_told(seat, turn.plea, None),
    )


def unsay_told(seat: Seat, words: Container[str], told: Told, by: Seat | None) -> Told:
    # An action keeps the spaces that were typed, and its event does not.
    is_meant = " ".join(typed_in(told).split()) in words
    return redact_told(seat, told, by) if is_meant else told


def unsay_state(state: State, seat: Seat, words: Container[str]) -> State:
    last = state.last_play
    return replace(
        state,
        turn=_unsay_turn(state.turn, seat, words),
        last_play=last and replace(last, turn=_unsay_turn(last.turn, seat, words)),
        log=tuple(unsay_told(seat, words, event, None) for event in state.log),
    )


def _unsay_turn(turn: Turn, seat: Seat, words: Container[str]) -> Turn:
    disputes = tuple(
        replace(each, reason="") if each.challenger == seat and each.reason in words else each
        for each in turn.disputes
    )
    plea = turn.plea and unsay_told(seat, words, turn.plea, None)
    # A blank wording keeps its place, so the turn goes on and its laughs keep their keys.
    wordings = tuple(
        "" if turn.player == seat and each in words else each for each in turn.wordings
    )
    return replace(turn, wordings=wordings, disputes=disputes, plea=plea)
