"""Computers at a known table with the built-in tags."""

from msgspec.structs import replace

from games.opponents.thingthing.opponent import ThingThingOpponent
from games.rules.thingthing.game import ThingThing
from tests.support import thingthing as tables
from tests.support.computers import DECK, THINGS

SEEDS = range(20)


def deal(computers=("bo", "cy"), **hands):
    """Ann starts. A card that isn't in the built-in deck has no tags."""
    table = tables.deal(computers=computers, **hands)
    setup = table.game.setup
    dealt = [replace(card, tags=THINGS.get(card.text, card).tags) for card in setup.cards]
    table.game = ThingThing(replace(setup, cards=(*dealt, *DECK)))
    return table


def computer(chair, seed=1):
    return ThingThingOpponent(chair.table.game.setup, chair.seat, seed)


def intent(chair, seed=1):
    return computer(chair, seed).decide(chair.view, None)


def moves(chair):
    """Everything that this seat might do next, as a kind and the names of its cards."""
    found = set()
    for seed in SEEDS:
        if planned := intent(chair, seed):
            action = planned.action
            cards = getattr(action, "cards", [getattr(action, "card", None)])
            names = chair.table.texts(card for card in cards if card is not None)
            found.add((action.kind, *sorted(names)))
    return found
