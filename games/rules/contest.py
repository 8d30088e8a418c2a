"""Whether a game among people was contested, which it must be to count."""

from typing import TypeVar

from msgspec.structs import replace

from games.rules.basics import Actor, Setup
from games.rules.state import GameState

State = TypeVar("State", bound=GameState)

RECENT_ROUNDS = 2


def note_move(state: State, seats: Actor) -> State:
    return replace(state, last_moves=state.last_moves | dict.fromkeys(seats, state.turn_number))


def is_contested(setup: Setup, state: GameState) -> bool:
    """Practice has nobody to cheat, so it always is."""
    if setup.practice or state.counts:
        return True
    since = state.turn_number - RECENT_ROUNDS * state.turns_in_a_round
    movers = {seat for seat, turn in state.last_moves.items() if turn > since}
    return len(movers & setup.people - state.removed) > 1
