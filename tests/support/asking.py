"""Putting one play in front of a seated computer."""

from msgspec.structs import replace

from games.opponents.thingthing import judging
from games.opponents.thingthing.opponent import ThingThingOpponent
from games.opponents.thingthing.scene import Scene
from games.rules.basics import Player, Setup, Thing
from games.rules.thingthing.actions import Challenge
from games.rules.thingthing.events import Pleaded
from games.rules.thingthing.game import ThingThing
from games.rules.thingthing.state import Played, State, Turn
from tests.support.computers import DECK

BUILT_IN = {thing.text.casefold(): thing for thing in DECK}
PLAYERS = (Player(), Player(computer=True))


def thing(name):
    return BUILT_IN.get(name.strip().casefold()) or Thing(0, name.strip())


class Play:
    """It skips the rules, so that any number of cards can be asked about, under any words."""

    def __init__(self, model, category, names, plea=""):
        """`plea` is for the first card."""
        self.cards = range(len(names))
        setup = Setup(PLAYERS, tuple(map(thing, names)))
        table = tuple(Played(card, owner=0, wording=0) for card in self.cards)
        turn = Turn(1, player=0, since=0, wordings=(category,), table=table)
        if plea:
            turn = replace(turn, plea=Pleaded(0, 0, plea, 0))
        state = State(seed=0, hands=((), ()), draw_pile=(), star=1, turn=turn, declarations=(1, 0))
        view = ThingThing(setup).view(state, frozenset([1]))
        scores = model.score_now(ThingThingOpponent.question(setup, view))
        self.scene = Scene(setup, view, scores)
        self.computer = ThingThingOpponent(setup, 1, seed=0, scores=scores)

    @property
    def fits(self):
        return [self.scene.fit(card) or 0.0 for card in self.cards]

    @property
    def challenged(self):
        intent = self.computer.decide(self.scene.view, frozenset())
        return bool(intent) and isinstance(intent.action, Challenge)

    @property
    def persuades(self):
        return judging.is_good_plea(self.scene)
