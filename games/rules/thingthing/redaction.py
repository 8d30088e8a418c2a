"""Finding and redacting what a player typed in Thing Thing: their categories."""

from msgspec.structs import replace

from games.rules.basics import Seat, Tagged
from games.rules.thingthing.actions import Adjust, Declare
from games.rules.thingthing.events import Adjusted, Declared
from games.rules.thingthing.state import State


def typed_in(action: Tagged) -> str:
    return action.category if isinstance(action, Declare | Adjust) else ""


def redact_told(seat: Seat, told: Tagged, by: Seat | None) -> Tagged:
    if isinstance(told, Declare | Adjust) and by == seat:
        return replace(told, category="")
    if isinstance(told, Declared | Adjusted) and told.seat == seat:
        return replace(told, category="")
    return told


def redact_state(state: State, seat: Seat) -> State:
    if state.turn.player == seat:
        state = state.with_turn(wordings=("",) * len(state.turn.wordings))
    return replace(state, log=tuple(redact_told(seat, event, None) for event in state.log))
