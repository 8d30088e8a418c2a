"""The life of a flip at one screen, where someone taps in what was shouted. It has no timers."""

from msgspec.structs import replace

from games.errors import Refused, refuse_if
from games.rules.basics import Seat, Setup
from games.rules.pace import Millis
from games.rules.thingamabots import actions, calls, events, piles
from games.rules.thingamabots.options import YOUNGER
from games.rules.thingamabots.state import Call, Christening, Kind, Phase, State, UndoPoint


def flip(setup: Setup, state: State, now: Millis) -> State:
    """Flip also means that nobody called, or that nobody else did."""
    if state.phase is Phase.HINT:
        raise Refused("First say whether anyone remembers this one.")
    if card := state.last_card:
        if card.kind is Kind.SAME_BOT and not card.taken:
            return state.enter(Phase.HINT, now)
        if card.kind is Kind.NEW_BOT:
            spoken = Christening(card.robot, None, card.flipper)
            state = replace(state, names=(*state.names, spoken))
    return piles.count_cards(state) if state.out_of_cards else piles.turn_card(state, now)


def why_not_shout(setup: Setup, state: State, seat: Seat) -> str | None:
    if seat not in state.still_in:
        return "That player isn't in this game."
    if YOUNGER in setup.options and state.last_card and seat == state.card.flipper:
        return "Whoever flipped the card is the judge, and can't call."
    return calls.why_no_call_left(state, seat)


def shout(setup: Setup, state: State, action: actions.Shout, now: Millis) -> State:
    seats = list(dict.fromkeys(action.seats))
    if not seats:
        raise Refused("First tap whoever shouted.")
    for seat in seats:
        refuse_if(why_not_shout(setup, state, seat))
    card = state.card
    # A slip that was shouted along with the winning call can still be marked.
    if card.ended_round and action.call != "oops":
        raise Refused(calls.ROUND_OVER)
    slip = events.Slip.RULED if action.call == "oops" else None
    right = (action.call, card.kind) in [("name", Kind.SAME_BOT), ("bot", Kind.THING_A_MA_BOT)]
    shouts = (Call(seat, action.call != "bot", now, right=right, slip=slip) for seat in seats)
    state = calls.settle(setup, _mark(state).with_card(calls=(*card.calls, *shouts)))
    return state.enter(Phase.READY, now) if state.card.taken else state


def forget(setup: Setup, state: State, now: Millis) -> State:
    if state.phase is not Phase.HINT:
        raise Refused("Nothing has been forgotten just now.")
    return piles.set_aside(setup, _mark(state)).enter(Phase.READY, now)


def undo(state: State, now: Millis) -> State:
    before = state.before_ruling
    if not before:
        raise Refused("There's no ruling to undo.")
    state = replace(
        state, piles=before.piles, names=before.names, last_card=before.card, before_ruling=None
    )
    return state.enter(before.phase, now).tell(events.Undone())


def play_default(setup: Setup, state: State, now: Millis) -> State:
    return forget(setup, state, now) if state.phase is Phase.HINT else flip(setup, state, now)


def _mark(state: State) -> State:
    return replace(
        state, before_ruling=UndoPoint(state.piles, state.names, state.card, state.phase)
    )
