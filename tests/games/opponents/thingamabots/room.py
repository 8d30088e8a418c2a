"""Plays whole games as a room would, with a clock that jumps to whatever happens next."""

from games.opponents.thingamabots.opponent import ThingAMaBotsOpponent
from games.rules.basics import Player, Setup
from games.rules.pace import Pace
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import OWED_CARDS, TYPED


def setup_for(*levels, options=(TYPED, OWED_CARDS), pace=Pace.STANDARD):
    """A level of None is a person's seat."""
    players = tuple(Player(True, level) if level else Player() for level in levels)
    return Setup(players, pace=pace, options=frozenset(options))


class Room:
    def __init__(self, setup, seed, people=()):
        """`people` play the seats that are not a computer's, and have a `decide` of their own."""
        self.game, self.now, self.intents = ThingAMaBots(setup), 0, {}
        people = iter(people)
        self.players = [
            ThingAMaBotsOpponent(setup, seat, seed) if player.computer else next(people)
            for seat, player in enumerate(setup.players)
        ]
        self.take(self.game.start(seed, self.now))

    def take(self, step):
        self.state, self.events = step.state, step.events
        self.views = [self.game.view(self.state, frozenset([s])) for s in range(len(self.players))]
        for seat, player in enumerate(self.players):
            intent = player.decide(self.views[seat], self.game.shown(self.state, seat))
            before, since = self.intents.pop(seat, (None, None))
            if intent:
                same = before and before.action == intent.action
                self.intents[seat] = intent, since if same else self.now

    def step(self):
        """Play the next move or deadline, and return the action, if it was one."""
        due = [(since + each.delay, seat) for seat, (each, since) in self.intents.items()]
        deadline = self.game.deadline(self.state)
        assert due or deadline is not None, "The table is left waiting."
        if not due or (deadline is not None and deadline <= min(due)[0]):
            self.now = deadline
            self.take(self.game.expire(self.state, self.now))
            return None
        moment, seat = min(due)
        self.now, action = max(self.now, moment), self.intents[seat][0].action
        self.take(self.game.act(self.state, frozenset([seat]), action, self.now))
        return action

    def apply(self, change):
        self.take(self.game.apply(self.state, change, self.now))

    def steps(self):
        while not self.state.result:
            yield self.step()

    def play(self):
        list(self.steps())
        return self.state.result
