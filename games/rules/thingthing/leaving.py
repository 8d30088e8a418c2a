"""Carrying on when a player leaves or is removed."""

from games.rules.basics import Seat, Setup
from games.rules.pace import Millis
from games.rules.thingthing import cards, challenges, ending, turns
from games.rules.thingthing.state import State


def clear_seat(setup: Setup, state: State, seat: Seat, now: Millis) -> State:
    if seat in state.out:
        return challenges.drop_stale(state, now)

    theirs = state.hands[seat] + state.turn.cards_of(seat)
    state = cards.discard(state.with_hand(seat, []), theirs)
    if len(state.still_in) == 1:
        state = ending.go_out(setup, cards.send_all_back(state), state.still_in[0])
        return ending.finish(state, loser=None if seat in state.removed else seat)
    if seat == state.turn.player:
        return turns.next_turn(cards.send_all_back(state), now)
    return challenges.drop_stale(state, now)
