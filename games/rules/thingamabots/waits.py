"""How long each phase of a flip lasts, when everyone has a phone."""

from typing import assert_never

from games.rules.basics import Seat, Setup
from games.rules.pace import SECOND, Millis, Wait, after
from games.rules.races import LATENCY_LIMIT
from games.rules.state import AWAY_SECONDS
from games.rules.thingamabots import calls
from games.rules.thingamabots.options import TYPED
from games.rules.thingamabots.state import Phase, State

FLIP_SECONDS = 15
LOOK_SECONDS = 2.5
TYPE_SECONDS = 15
JUDGE_SECONDS = 10
HINT_SECONDS = 8
NAME_SECONDS = 25
SHOW_SECONDS = 3
AGAIN_SECONDS = 5
TYPING_GRACE = SECOND
"""Time for what is in the box, which is sent as the countdown ends, to arrive."""


def wait(setup: Setup, state: State) -> Wait:
    pace, since = setup.pace, state.since
    name = f"{state.phase}-{state.race.number}"
    match state.phase:
        case Phase.LOOK:
            return Wait(name, since, since + pace.window(LOOK_SECONDS), LATENCY_LIMIT)
        case Phase.ANSWER if TYPED in setup.options:
            last = max((each.made_at for each in calls.unanswered(state)), default=since)
            return Wait(name, since, typing_ends(setup, last), TYPING_GRACE)
        case Phase.ANSWER:
            speaking = calls.speaker(setup, state)
            unheard = speaking is not None and not calls.judges(state, speaking)
            length = pace.window(AWAY_SECONDS) if unheard else pace.timer(JUDGE_SECONDS)
            return Wait(f"{name}-{speaking}", since, after(since, length))
        case Phase.HINT:
            return Wait(name, since, after(since, state.card.hint_time), LATENCY_LIMIT)
        case Phase.AGAIN:
            return Wait(name, since, since + pace.window(AGAIN_SECONDS))
        case Phase.NAMING:
            return Wait(name, since, _turn_ends(setup, state, state.card.flipper, NAME_SECONDS))
        case Phase.SHOWING:
            ends = since + pace.window(SHOW_SECONDS)
            rivals_until = state.card.rivals_until if state.out_of_cards else None
            return Wait(name, since, ends, max(0, (rivals_until or ends) - ends))
        case Phase.READY if state.last_card and state.card.flip_waiting:
            return Wait(name, since, None)
        case Phase.READY:
            return Wait(name, since, _turn_ends(setup, state, state.next_flipper, FLIP_SECONDS))
        case _:
            assert_never(state.phase)


def typing_ends(setup: Setup, called_at: Millis) -> Millis:
    return called_at + setup.pace.window(TYPE_SECONDS)


def _turn_ends(setup: Setup, state: State, seat: Seat, seconds: int) -> Millis | None:
    absent = seat in state.away or seat in state.gone
    length = setup.pace.window(AWAY_SECONDS) if absent else setup.pace.timer(seconds)
    return after(state.since, length)
