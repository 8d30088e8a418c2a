"""A known table of Thing-a-ma-Bots, played by name, with a clock that only the test moves."""

from msgspec.structs import replace

from games.rules import changes
from games.rules.basics import Player, Setup
from games.rules.contest import note_move
from games.rules.pace import SECOND, Pace
from games.rules.thingamabots import actions
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingamabots.options import OWED_CARDS, TYPED
from games.rules.thingamabots.state import Phase

RED, ORANGE, GREEN, YELLOW, PURPLE, TEAL, PINK, SNAIL = 0, 1, 2, 3, 5, 6, 7, 11
NAMES = ["ann", "bo", "cy", "di"]


def deal(*robots, seats=3, options=(TYPED, OWED_CARDS), pace=Pace.STANDARD, **more):
    """The robots come up in this order, Ann flipping first. Piles are given bottom card first."""
    setup = Setup((Player(),) * seats, pace=pace, options=frozenset(options))
    return RobotsTable(setup, robots, **more)


def just_flipped(*robots, **options):
    table = deal(*robots, **options)
    table.flip()
    return table


def jane_again(*later, **options):
    """Red was named Jane and Green was named Billy, and now Red has come up again."""
    table = deal(RED, GREEN, RED, *later, **options)
    table.introduce("Jane", "Billy")
    table.flip()
    return table


class RobotsTable:
    def __init__(self, setup, robots, *, ends=False, duh=(), **wins):
        """With `ends`, the last of the robots empties its Play pile."""
        seats = len(setup.players)
        self.game, self.now, self.events = ThingAMaBots(setup), 0, []
        emptied = (len(robots) - 1) % seats if ends else None
        play = [(SNAIL,) * 5 * (s != emptied) + robots[s::seats][::-1] for s in range(seats)]
        self.state = self.game.start(1, self.now).state.with_piles(
            play=tuple(play),
            wins=tuple(tuple(wins.pop(name, ())) for name in NAMES[:seats]),
            duh=tuple(map(tuple, duh)),
            out_of_play=(),
        )
        # It is the middle of a game, in which everyone has been playing.
        self.state = note_move(self.state, frozenset(range(seats)))
        assert not wins, "A pile was given to someone who has no seat."
        self.chairs = [RobotsChair(self, seat) for seat in range(seats)]
        self.everyone = frozenset(range(seats))
        for name, chair in zip(NAMES, self.chairs, strict=False):
            setattr(self, name, chair)

    def take(self, step):
        self.state = step.state
        self.events += step.events

    def act(self, actor, action):
        self.take(self.game.act(self.state, actor, action, self.now))

    def apply(self, change):
        self.take(self.game.apply(self.state, change, self.now))

    def wait(self, seconds):
        until = self.now + round(seconds * SECOND)
        while (deadline := self.game.deadline(self.state)) is not None and deadline <= until:
            self.now = deadline
            self.take(self.game.expire(self.state, self.now))
        self.now = until

    def run_out_the_clock(self):
        self.wait(self.seconds_left)

    def finish_look(self):
        if self.state.phase is Phase.LOOK:
            self.run_out_the_clock()

    def settle(self):
        """Let every clock run out, up to the one for the next flip."""
        while self.state.phase is not Phase.READY and not self.result:
            self.run_out_the_clock()

    def flip(self):
        if self.game.one_screen:
            self.tap(actions.Flip)
        else:
            self.settle()
            self.chairs[self.state.next_flipper].flips()

    def introduce(self, *names):
        """Flip a New-bot for each name."""
        for name in names:
            self.flip()
            if not self.game.one_screen:
                self.finish_look()
                self.chairs[self.state.card.flipper].names_it(name)

    def tap(self, kind, *fields):
        self.act(self.everyone, kind(self.state.flips, *fields))

    def shout(self, call, *chairs):
        self.tap(actions.Shout, call, tuple(chair.seat for chair in chairs))

    def skip(self):
        self.apply(changes.Skip(self.game.wait(self.state).name, by_host=True))

    def restart_server(self):
        self.now += 60 * SECOND
        self.apply(changes.Recover())

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def shows(self, text):
        """Whether anyone, watchers included, is sent this text."""
        return any(text in repr(view) for view in [self.view, *(c.view for c in self.chairs)])

    @property
    def seconds_left(self):
        deadline = self.game.deadline(self.state)
        return None if deadline is None else (deadline - self.now) / SECOND

    @property
    def view(self):
        return self.game.view(self.state, frozenset())

    @property
    def piles(self):
        return self.state.piles

    @property
    def result(self):
        return self.game.result(self.state)

    @property
    def places(self):
        return {NAMES[each.seat]: each.place for each in self.result.places}


class RobotsChair:
    def __init__(self, table, seat):
        self.table, self.seat, self.actor = table, seat, frozenset([seat])

    def does(self, action):
        self.table.act(self.actor, action)

    def flips(self):
        self.does(actions.Flip(self.table.state.flips))

    def names_it(self, name=""):
        self.does(actions.NameIt(self.table.state.flips, name))

    def buzzes(self, time=600):
        self.does(actions.KnowIt(self.table.state.race.number, time))

    def types(self, name):
        self.does(actions.SayIt(self.table.state.flips, name))

    def calls(self, name, time=600):
        self.buzzes(time)
        self.types(name)

    def calls_bot(self, time=600):
        self.does(actions.ThingAMaBot(self.table.state.race.number, time))

    def judges(self, speaker, *, right):
        self.does(actions.Judge(self.table.state.flips, speaker.seat, right))

    def leaves(self):
        self.table.apply(changes.Leave(self.seat))

    def goes_away(self):
        self.table.state = replace(self.table.state, away=self.table.state.away | self.actor)

    @property
    def view(self):
        return self.table.game.view(self.table.state, self.actor)

    @property
    def situation(self):
        return self.view.status.situation

    @property
    def wins(self):
        return list(self.table.piles.wins[self.seat])

    @property
    def owes(self):
        return self.table.piles.owed[self.seat]

    @property
    def away(self):
        return self.view.players[self.seat].away

    @property
    def outcome(self):
        return next((c.outcome for c in self.view.table.calls if c.seat == self.seat), None)
