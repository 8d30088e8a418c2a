"""How far ahead or behind a seat is, from the piles and the log that everyone sees."""

from games.rules.basics import Seat, Setup
from games.rules.thingamabots.events import Flipped, Oops
from games.rules.thingamabots.view import View


def lead(setup: Setup, view: View, seat: Seat) -> int:
    """In cards, over the best person, so that two computers don't spur each other on."""
    scores = _scores_at_the_flip(view)
    rivals = [each.seat for each in view.players if each.seat != seat and not each.gone]
    people = [rival for rival in rivals if not setup.players[rival].computer]
    return scores[seat] - max((scores[rival] for rival in people or rivals), default=0)


def _scores_at_the_flip(view: View) -> dict[Seat, int]:
    """An Oops on this card is given back, or it would change a call that is on its way."""
    piles = view.table.piles
    scores = {pile.owner: pile.cards - pile.owed for pile in piles if pile.owner is not None}
    for _, event in reversed(view.log.entries):
        if isinstance(event, Flipped):
            break
        if isinstance(event, Oops) and (event.paid or event.owed):
            scores[event.seat] += 1
    return scores
