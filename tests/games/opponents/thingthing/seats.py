"""Computers at a known table with the built-in tags, and whole games among them."""

import json
from pathlib import Path

from msgspec.structs import replace

import games
from games.opponents.thingthing.opponent import ThingThingOpponent
from games.rules.basics import Player, Setup, Thing
from games.rules.pace import Pace
from games.rules.thingthing.game import ThingThing
from tests.games.rules.thingthing import table as tables

DATA = Path(games.__file__).parent / "data"
DECK = tuple(
    Thing(number, card["text"], tags=frozenset(card["tags"]))
    for number, card in enumerate(json.loads((DATA / "things.json").read_text("utf-8")))
)
THINGS = {thing.text: thing for thing in DECK}
UNTAGGED_DECK = tuple(replace(thing, tags=frozenset()) for thing in DECK)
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


def play(seed, seats=3, deck=DECK, people=0):
    """A game with no timers, run as a room runs it. The first `people` only pass for people."""
    players = tuple(Player(computer=seat >= people) for seat in range(seats))
    game = ThingThing(Setup(players, deck, Pace.NO_TIMERS))
    state, now, since, events = game.start(seed, 0).state, 0, {}, []
    while not game.result(state):
        assert state.turn.number < 200, "The game goes on for ever."
        due, waiting = [], {}
        for seat in range(seats):
            view = game.view(state, frozenset([seat]))
            if planned := ThingThingOpponent(game.setup, seat, seed + seat).decide(view, None):
                waiting[seat, planned.action] = began = since.get((seat, planned.action), now)
                due.append((max(now, began + planned.delay), seat, planned.action))
        since, deadline = waiting, game.deadline(state)
        assert due or deadline is not None, "The table is left waiting."
        if due and (deadline is None or min(due)[0] < deadline):
            now, seat, action = min(due)
            step = game.act(state, frozenset([seat]), action, now)
        else:
            now = deadline
            step = game.expire(state, now)
        state = step.state
        events += step.events
    return state, events, now
