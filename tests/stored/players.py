"""The computer's choice of what a match's people do next."""

from games.opponents.registry import OPPONENTS


def next_move(game, state, now):
    """When it is due, with its seat and action. Both are None if a deadline comes first."""
    moves = [(game.deadline(state), None, None)]
    for seat in range(len(game.setup.players)):
        opponent = OPPONENTS[game.key](game.setup, seat, state.seed + seat)
        if intent := opponent.decide(game.view(state, frozenset([seat])), game.shown(state, seat)):
            moves.append((now + intent.delay, seat, intent.action))
    return min(moves, key=lambda move: move[0])
