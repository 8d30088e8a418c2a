"""Counting the Wins piles."""

from msgspec.structs import replace

from games.rules.basics import Place, Result
from games.rules.thingamabots.state import State


def count_cards(state: State) -> State:
    """Most cards wins, equal counts share a place, and leavers come last, the earliest lowest."""
    scores = [len(pile) for pile in state.piles.wins]
    stayed = sorted(state.still_in, key=lambda seat: -scores[seat])
    ranks = {seat: 1 + sum(scores[each] > scores[seat] for each in stayed) for seat in stayed}
    ranks |= {seat: place for place, seat in enumerate(reversed(state.left), len(stayed) + 1)}
    places = (
        Place(seat, place, place == 1, scores[seat], left=seat in state.left)
        for seat, place in ranks.items()
    )
    return replace(state, result=Result(tuple(places)))
