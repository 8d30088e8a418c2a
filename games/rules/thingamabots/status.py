"""The one line that tells a seat what is happening and what it can do."""

from typing import Literal

from msgspec import Struct

from games.rules.basics import Seat, Setup
from games.rules.thingamabots import calls
from games.rules.thingamabots.options import BODY, SAME_NAME, TYPED, YOUNGER
from games.rules.thingamabots.state import Kind, Phase, State

Situation = Literal[
    "flip",
    "await_flip",
    "look",
    "called",
    "type",
    "await_answers",
    "speak",
    "judge",
    "await_judges",
    "again",
    "hint",
    "await_hint",
    "name",
    "rename",
    "await_name",
    "remember",
    "revealed",
    "last_card",
    "shout",
    "last_shout",
    "await_shout",
    "count",
    "anyone",
]


class Status(Struct, frozen=True):
    situation: Situation
    player: Seat
    spoken: bool
    body: bool
    same_name: bool
    judge: Seat | None = None
    """With younger players, whoever flipped."""
    round_over: bool = False
    """A round has ended with no name to reveal, so the wait for the next flip must say so."""


def whose_move(state: State) -> Seat:
    return state.next_flipper if state.phase is Phase.READY else state.card.flipper


def status_for(setup: Setup, state: State, seat: Seat | None) -> Status:
    player = whose_move(state)
    called = seat is not None and state.last_card and state.card.call_of(seat)
    typing = TYPED in setup.options and called in calls.unanswered(state)
    situation: Situation
    match state.phase:
        case _ if typing:
            situation = "type"
        case Phase.HINT:
            situation = "await_hint" if called or seat is None else "hint"
        case Phase.ANSWER if (speaking := calls.speaker(setup, state)) is not None:
            player = speaking
            judging = seat is not None and seat in calls.judges(state.bring_back(seat), speaking)
            situation = "speak" if seat == speaking else "judge" if judging else "await_judges"
        case Phase.ANSWER if calls.unanswered(state):
            situation = "await_answers"
        case Phase.LOOK | Phase.ANSWER:
            situation = "called" if called else "look"
        case Phase.AGAIN:
            situation = "again"
        case Phase.NAMING if seat == player:
            situation = "rename" if state.card.refused_name else "name"
        case Phase.NAMING:
            situation = "await_name"
        case Phase.SHOWING if state.out_of_cards:
            situation = "last_card"
        case Phase.SHOWING:
            situation = "remember" if state.card.kind is Kind.NEW_BOT else "revealed"
        case _:
            situation = "flip" if seat == player else "await_flip"
    chosen = setup.options
    over = state.between_rounds and not state.card.shown_name
    spoken, body, same_name = TYPED not in chosen, BODY in chosen, SAME_NAME in chosen
    return Status(situation, player, spoken, body, same_name, round_over=over)


def shared_status(setup: Setup, state: State, seat: Seat | None) -> Status:
    """Watchers and the TV have no buttons, so they are told of none."""
    situation: Situation
    match state.phase:
        case Phase.HINT:
            situation = "anyone"
        case Phase.LOOK if seat is None:
            situation = "await_shout"
        case Phase.LOOK:
            situation = "last_shout" if state.out_of_cards else "shout"
        case _ if state.out_of_cards:
            situation = "last_card" if seat is None else "count"
        case _:
            situation = "await_flip"
    judge = state.card.flipper if YOUNGER in setup.options and state.last_card else None
    body, same_name = BODY in setup.options, SAME_NAME in setup.options
    return Status(situation, whose_move(state), True, body, same_name, judge, state.between_rounds)
