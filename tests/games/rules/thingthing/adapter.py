"""What the simulation needs to know about Thing Thing."""

from itertools import chain, islice

from msgspec.structs import replace

from games.rules.basics import Thing
from games.rules.events import Left, Pausing
from games.rules.thingthing import actions
from games.rules.thingthing.events import Declared, Died, Event
from games.rules.thingthing.game import ThingThing
from games.rules.thingthing.options import SAID_ALOUD
from games.rules.thingthing.story import played

from ..simulation import Adapter

EAGER = {actions.Declare: 200, actions.Add: 30, actions.Done: 2, actions.Pass: 5}
MOODS = {
    "eager": {**EAGER, actions.Challenge: 0.3, actions.Reply: 5},
    "quarrelsome": {**EAGER, actions.Challenge: 3, actions.Reply: 10, actions.Adjust: 50},
    "stuck": {actions.Pass: 100},
    "asleep": {},
}
LONG_CATEGORY = "x" * 121
BAD_TEXTS = ["", " \n", LONG_CATEGORY]
LONG_ARGUMENT = "x" * 81


class ThingThingAdapter(Adapter):
    rules = ThingThing
    event_type = Event
    combinations = (frozenset(), frozenset([SAID_ALOUD]))
    never = frozenset([Pausing])
    endings = frozenset(["last one in", "five quiet rounds", "all away", "a leaver", "a removal"])

    def __init__(self, chance):
        super().__init__(chance)
        [self.mood] = chance.choices(list(MOODS.values()), [13, 5, 1, 1])

    def table(self, seed):
        seats, _ = super().table(seed)
        self.aloud = seed % 4 == 3
        return seats, self.combinations[self.aloud]

    def deck(self, seats):
        size, signed = 7 * seats + 50 + self.chance.choice([0, 20]), self.chance.randrange(12)
        first = range(0, size, 3) if signed % 2 else ()
        return tuple(
            Thing(n, f"Card {n}", signed=n < signed, fresh=n < signed - 2, first=n in first)
            for n in range(size)
        )

    def whereabouts(self, state):
        table = [each.card for each in state.turn.table]
        assert state.struck.isdisjoint(state.draw_pile + state.discards)
        in_play = [*chain(table, state.draw_pile, state.discards, *state.hands)]
        return chain(in_play, state.struck.difference(in_play))

    def reshuffle_hidden(self, state, actor):
        others = [hand for seat, hand in enumerate(state.hands) if seat not in actor]
        hidden = chain(state.draw_pile, state.discards, *others)
        cards = iter(sorted(hidden, key=lambda _: self.chance.random()))

        def swap(pile):
            return tuple(islice(cards, len(pile)))

        return replace(
            state,
            draw_pile=swap(state.draw_pile),
            discards=swap(state.discards),
            hands=tuple(h if seat in actor else swap(h) for seat, h in enumerate(state.hands)),
        )

    def check_shown(self, state, view, lines, told):
        """The last play outlives its turn, and a card of it may since have gone into a hand."""
        table = view.table
        play = table.last_play or table
        shown = {each.card for each in play.cards}
        assert not (table.last_play and table.cards)
        assert play.spoken == (play.category == ""), "Nothing is struck here."
        assert all(table.earlier_wordings)
        assert not any(line.is_redacted for line in lines)
        assert shown.issuperset(card for line in lines for card in line.cards if not line.text)
        keys = {each.line for each in (play, play.plea, *play.cards) if each}
        assert keys - {None} <= {line.key for line in lines}

        declared = (n for n in reversed(range(len(told))) if isinstance(told[n], Declared))
        public = played(told[next(declared, 0) :])
        assert shown.union(*(line.cards for line in lines)) <= public

    def offers(self, view, state):
        return [*self._challenges(view.table), *self._replies(view.prompt), *self._moves(view)]

    def _challenges(self, table):
        targets = [each.card for each in table.cards if each.may_challenge]
        targets += [None] * table.may_challenge_category
        # A table can hold dozens of cards, so one stands for them all.
        if targets:
            target, reason = self.chance.choice(targets), self.chance.choice(["", "Surely not"])
            yield actions.Challenge(table.turn, table.wording, target, "" if self.aloud else reason)
            if not self.aloud:
                yield actions.BeginReason(table.turn)

    def _replies(self, prompt):
        if prompt:
            allowed = {
                actions.ItFits: prompt.may_back,
                actions.ItDoesnt: prompt.may_reject,
                actions.BeginPlea: prompt.may_plead,
                actions.Decline: prompt.may_plead,
                actions.TakeBack: prompt.may_take_back,
                actions.Withdraw: prompt.may_withdraw,
                actions.Hold: prompt.may_hold,
            }
            yield from (kind(prompt.turn, prompt.challenge) for kind in allowed if allowed[kind])
            if prompt.may_plead:
                yield actions.Plead(prompt.turn, prompt.challenge, f"Plea {prompt.challenge}")

    def _moves(self, view):
        may, chance = view.actions, self.chance
        if not may:
            return
        hand, category = view.hand.cards, f"things of sort {may.wording + 1}"
        if may.aloud and chance.random() < 0.7:
            category = ""
        if may.may_declare:
            cards = tuple(chance.sample(hand, chance.randint(2, len(hand))))
            yield actions.Declare(
                may.turn, cards, category, may.may_spell and chance.random() < 0.3
            )
            yield actions.Pass(may.turn)
        if may.may_add:
            yield actions.Add(may.turn, (chance.choice(hand),))
        if may.may_say_done:
            yield actions.Done(may.turn, may.wording)
        # A pause takes the prompt away, but leaves the form so that nothing typed is lost.
        if may.adjusting and may.adjusting.may_send:
            spelling = may.may_spell and chance.random() < 0.3
            yield actions.Adjust(may.turn, may.adjusting.challenge, category, spelling)
            yield actions.Release(may.turn, may.adjusting.challenge)

    def appeal(self, action):
        reply = self.mood.get(actions.Reply, 0) if isinstance(action, actions.Reply) else 0
        return self.mood.get(type(action), reply)

    def spoil(self, action, state, actor):
        chance, fields = self.chance, action.__struct_fields__
        others = [hand[0] for seat, hand in enumerate(state.hands) if hand and seat not in actor]
        foreign = chance.choice([*others, *state.draw_pile[:1], *state.discards[:1], -1, 10**6])
        flaws = [
            {field: getattr(action, field) + chance.choice([-1, 1])}
            for field in ("turn", "wording", "challenge")
            if field in fields
        ]
        if "cards" in fields:
            flaws += [{"cards": (*action.cards[1:], foreign)}, {"cards": ()}]
        if "card" in fields:
            flaws += [{"card": foreign}]
        if "reason" in fields:
            flaws += [{"reason": LONG_ARGUMENT}]
        if "plea" in fields:
            flaws += [{"plea": chance.choice([*BAD_TEXTS, LONG_ARGUMENT])}]
        if "category" in fields and self.aloud:
            flaws += [{"category": LONG_CATEGORY}]
        elif "category" in fields:
            own = action.cards if "cards" in fields else state.turn.cards_of(state.turn.player)
            flaws += [{"category": chance.choice([*BAD_TEXTS, f"things like card {own[0]}"])}]
        return replace(action, **chance.choice(flaws))

    def guess(self, state):
        chance, turn = self.chance, state.turn
        cards = [*chance.choice(state.hands), *(each.card for each in turn.table), -1, 10**6]
        values = {
            "turn": turn.number,
            "wording": turn.wording,
            "challenge": chance.choice([0, *(dispute.number for dispute in turn.disputes)]),
            "card": chance.choice([None, *cards]),
            "cards": tuple(chance.choices(cards, k=chance.randrange(4))),
            "category": chance.choice(["odd things", "things that start with B", *BAD_TEXTS]),
            "reason": chance.choice(["Surely not", LONG_ARGUMENT, *BAD_TEXTS]),
            "plea": chance.choice(["It does", LONG_ARGUMENT, *BAD_TEXTS]),
            "spelling": chance.random() < 0.3,
        }
        kind = chance.choice(self.rules.action_types)
        return kind(**{field: values[field] for field in kind.__struct_fields__})

    def check_ending(self, state, events):
        result = state.result
        order = [place.seat for place in result.places]
        unranked = state.removed - set(state.out)
        assert sorted(order) == [seat for seat in range(len(state.hands)) if seat not in unranked]
        assert [place.place for place in result.places] == list(range(1, len(order) + 1))
        assert [place.seat for place in result.places if place.won] == list(state.out)
        assert order[: len(state.out)] == list(state.out)

        if not state.still_in:
            [left] = [event for event in events if isinstance(event, Left)]
            assert result.loser == (None if left.removed else left.seat)
            return "a removal" if left.removed else "a leaver"
        assert result.loser == [seat for seat in order if seat in state.still_in][-1]
        if Died() not in events:
            assert state.still_in == [result.loser]
            return "last one in"
        return "all away" if state.away.issuperset(state.still_in) else "five quiet rounds"
