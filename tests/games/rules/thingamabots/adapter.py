"""What the simulation needs to know about Thing-a-ma-Bots."""

from itertools import chain, combinations

import msgspec
from msgspec.structs import replace

from games.rules import changes, events
from games.rules.basics import MAX_SEATS, MIN_SEATS
from games.rules.thingamabots import actions
from games.rules.thingamabots.events import Event
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import (
    SHORT,
    SHORT_MAX_SEATS,
    VARIATIONS,
    WAYS,
    YOUNGER,
    YOUNGER_MIN_SEATS,
)
from games.rules.thingamabots.state import Christening, Kind, Phase

from ..simulation import Adapter

DECK = sorted(list(range(12)) * 5)
SHORT_DECK = sorted(list(range(8)) * 4)
NAMES = ["Jane", "Janet", "Billy", "Aunt Sheila", "Fido", "Siskamella", "Bachinga", "Straße", "R2"]
BAD_NAMES = ["", "?!", "12345", "x" * 31]
APPEALS = {
    actions.Flip: 8,
    actions.NameIt: 8,
    actions.KnowIt: 0.7,
    actions.ThingAMaBot: 0.3,
    actions.SayIt: 8,
    actions.Judge: 4,
    actions.Shout: 4,
    actions.Forget: 4,
    actions.Undo: 1,
}


def allowed_combinations():
    keys = [option.key for option in VARIATIONS]
    ticks = [each for size in range(len(keys) + 1) for each in combinations(keys, size)]
    chosen = (frozenset([way.key, *ticked]) for way in WAYS for ticked in ticks)
    return tuple(dict.fromkeys(map(ThingAMaBots.in_force, chosen)))


class ThingAMaBotsAdapter(Adapter):
    rules = ThingAMaBots
    event_type = Event
    endings = frozenset(["the last card", "a shared win", "one player left"])
    games = 180
    combinations = allowed_combinations()
    never = frozenset(
        [
            changes.AudienceVote,
            changes.DealIn,
            changes.AddCard,
            changes.Strike,
            events.CardStruck,
            events.DealtIn,
            events.WentOut,
            events.EarnedBlank,
            events.CardWritten,
            events.SignedCardPlayed,
        ]
    )
    tells_every_deadline = False

    def table(self, seed):
        """The 9 seat counts and 40 combinations share no factor, so they mix well."""
        options = self.combinations[seed % len(self.combinations)]
        most = SHORT_MAX_SEATS if SHORT in options else MAX_SEATS
        seats = MIN_SEATS + seed % (MAX_SEATS - MIN_SEATS + 1) % (most - MIN_SEATS + 1)
        return max(seats, YOUNGER_MIN_SEATS) if YOUNGER in options else seats, options

    def deck(self, seats):
        return ()

    def all_cards(self, setup):
        return SHORT_DECK if SHORT in setup.options else DECK

    def whereabouts(self, state):
        piles = state.piles
        return chain(piles.center, piles.out_of_play, *piles.play, *piles.wins, *piles.duh)

    def reshuffle_hidden(self, state, actor):
        chance, piles = self.chance, state.piles
        shift = chance.randrange(1, 12)

        def other(pile):
            return tuple((robot + shift) % 12 for robot in pile)

        def buried(pile):
            return other(pile[:-1]) + pile[-1:]

        state = state.with_piles(
            play=tuple(map(other, piles.play)),
            out_of_play=other(piles.out_of_play),
            center=buried(piles.center),
            wins=tuple(map(buried, piles.wins)),
            duh=tuple(map(buried, piles.duh)),
        )
        if state.result:
            return state
        if state.phase is not Phase.LOOK:
            return replace(state, names=tuple(replace(each, name="Other") for each in state.names))
        card, kind = state.card, chance.choice(list(Kind))
        named = kind in (Kind.SAME_BOT, Kind.OLD_FRIEND)
        calls = (c if c.right is None else replace(c, right=not c.right) for c in card.calls)
        state = replace(state, names=(Christening(card.robot, "Other", card.flipper),) * named)
        return state.with_card(kind=kind, calls=tuple(calls))

    def keeps_secrets(self, state, view):
        if state.result or not state.last_card:
            return True
        card, allowed = state.card, set()
        just_named = card.kind is Kind.NEW_BOT and state.phase in (Phase.SHOWING, Phase.READY)
        revealed = card.kind is Kind.SAME_BOT and card.taken
        if just_named or revealed:
            allowed.update([each.name for each in state.names if each.robot == card.robot][-1:])
        if view.table.line and not (just_named or revealed):
            return False
        if revealed:
            allowed.update(call.guess for call in card.calls)
        # The ideas for gestures go by the flip's number, and may happen to include a live one.
        sent = msgspec.json.encode(replace(view, prompt=None)).decode()
        secrets = {each.name for each in state.names if each.name} - allowed
        return not any(f'"{name}"' in sent for name in secrets)

    def offers(self, view, state):
        if phone := view.actions.phone:
            return list(self._by_phone(phone, view.prompt, state))
        if tabletop := view.actions.tabletop:
            return list(self._at_one_screen(tabletop))
        return []

    def _by_phone(self, may, prompt, state):
        chance = self.chance
        time = chance.choice([400, 430, 450, 451, 900])
        if may.may_flip:
            yield actions.Flip(may.flip)
        if may.may_name:
            untried = [name for name in NAMES if name != state.card.refused_name]
            yield actions.NameIt(may.flip, chance.choice(untried))
        if may.may_call_name:
            yield actions.KnowIt(may.race, time)
        if may.may_call_bot:
            yield actions.ThingAMaBot(may.race, time)
        if may.say_by:
            known = state.name_of(state.card.robot)
            remembers = known and chance.random() < 0.7
            yield actions.SayIt(may.flip, known.name if remembers else chance.choice(NAMES))
        if prompt and prompt.speaker is not None:
            yield actions.Judge(prompt.flip, prompt.speaker, chance.random() < 0.7)

    def _at_one_screen(self, may):
        chance = self.chance
        allowed = {
            actions.Flip: may.may_flip,
            actions.Forget: may.may_forget,
        }
        yield from (kind(may.flip) for kind in allowed if allowed[kind])
        if may.may_undo:
            yield actions.Undo(may.flip, may.undo_steps)
        if seats := [seat for seat, free in enumerate(may.may_shout) if free]:
            shouters = tuple(chance.choices(seats, k=chance.choice([1, 1, 2, 3])))
            calls = ["oops"] if may.round_over else ["name", "bot", "oops"]
            yield actions.Shout(may.flip, chance.choice(calls), shouters)

    def appeal(self, action):
        return APPEALS[type(action)]

    def spoil(self, action, state, actor):
        field = action.__struct_fields__[0]
        return replace(action, **{field: getattr(action, field) + self.chance.choice([-1, 1])})

    def guess(self, state):
        chance, seats = self.chance, range(-1, len(state.piles.play) + 1)
        values = {
            "flip": state.flips,
            "steps": chance.choice([None, 1, len(state.undoable)]),
            "race": state.race.number,
            "time": chance.randrange(120, 3000),
            "name": chance.choice(NAMES + BAD_NAMES),
            "speaker": chance.choice(seats),
            "right": chance.random() < 0.5,
            "call": chance.choice(["name", "bot", "oops"]),
            "seats": tuple(chance.choices(seats, k=chance.randrange(3))),
        }
        kind = chance.choice(self.rules.action_types)
        return kind(**{field: values[field] for field in kind.__struct_fields__})

    def check_ending(self, state, events):
        places, seats = state.result.places, len(state.piles.play)
        stayed = [each for each in places if each.seat in state.still_in]
        assert {each.seat for each in places} == set(range(seats)) - state.removed
        assert all(each.score == len(state.piles.wins[each.seat]) for each in places)
        best = max(each.score for each in stayed)
        assert set(state.result.firsts) == {each.seat for each in stayed if each.score == best}
        assert state.result.loser is None
        if len(stayed) == 1:
            return "one player left"
        assert state.flips == seats * (len(list(self.whereabouts(state))) // seats - 1) + 1
        assert all(call.outcome for call in state.card.calls)
        return "a shared win" if len(state.result.firsts) > 1 else "the last card"
