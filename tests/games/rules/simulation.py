"""Plays any game at random, legally and not, and checks its promises after every step."""

from abc import ABC, abstractmethod
from collections import Counter
from random import Random
from typing import get_args

import msgspec
from msgspec.structs import replace

from games.errors import Refused
from games.rules import changes
from games.rules.basics import MAX_SEATS, MIN_SEATS, HiddenEvent, Player, Setup, Thing
from games.rules.events import WentOut
from games.rules.pace import MINUTE, SECOND, Pace

WATCHER = frozenset()
MAX_STEPS = 20_000


class Adapter(ABC):
    """What the simulation has to be told about a game. One is made for each game played."""

    rules: type
    event_type: type
    """The union of every event that the game can tell."""
    endings: frozenset
    """Every name that `check_ending` can return."""
    games = 300
    """How many a thorough run plays."""
    combinations = (frozenset(),)
    """Every set of options that can be in force."""
    never = frozenset()
    """The shared events and changes that have no place in this game."""
    tells_every_deadline = True

    def __init__(self, chance):
        self.chance = chance

    def table(self, seed):
        """The number of seats, and the options."""
        return self.chance.randint(MIN_SEATS, MAX_SEATS), frozenset()

    def all_cards(self, setup):
        """What `whereabouts` must find, in order."""
        return list(range(len(setup.cards)))

    def keeps_secrets(self, state, view):
        """Whether the view is free of whatever `reshuffle_hidden` can't show to be hidden."""
        return True

    def check_shown(self, state, view, lines, told):
        """Check the view, and the lines on show, against all that has been told."""
        return

    @abstractmethod
    def deck(self, seats):
        """The cards for a setup."""

    @abstractmethod
    def whereabouts(self, state):
        """Every card in the state, once for each place that it is in."""

    @abstractmethod
    def reshuffle_hidden(self, state, actor):
        """The same state, but for the cards that `actor` can't see."""

    @abstractmethod
    def offers(self, view, state):
        """An action for each thing that the view says its actor may do. `state` is their memory."""

    @abstractmethod
    def appeal(self, action):
        """How likely a player is to take an offer. Waiting for the deadline has an appeal of 1."""

    @abstractmethod
    def spoil(self, action, state, actor):
        """An illegal version of a legal action."""

    @abstractmethod
    def guess(self, state):
        """Any action at all, which may or may not be legal."""

    @abstractmethod
    def check_ending(self, state, events):
        """Check a result that is not an abandonment, and name the kind of ending."""


def everything(adapter_type):
    """What a thorough run has seen at least once."""
    kinds = [
        *get_args(adapter_type.event_type),
        *get_args(changes.Change),
        *adapter_type.rules.action_types,
    ]
    endings = {*adapter_type.endings, "abandoned by the host", "abandoned after a day"}
    tables = {*Pace, *range(MIN_SEATS, MAX_SEATS + 1), *adapter_type.combinations}
    return {*kinds, *endings, *tables, Refused} - adapter_type.never


def simulate(adapter_type, games):
    """Play some games, and count the steps and what happened in them."""
    seen = Counter()
    for seed in range(games):
        try:
            Simulation(adapter_type, seed, seen).play()
        except Exception as error:
            error.add_note(f"In the simulated game with seed {seed}.")
            raise
    return seen


class Simulation:
    def __init__(self, adapter_type, seed, seen):
        self.chance = chance = Random(seed)
        self.adapter = adapter_type(chance)
        self.seen, self.gone_out, self.told, self.shown = seen, 0, [], {}
        seats, options = self.adapter.table(seed)
        players = [Player(computer=seat > 0 and chance.random() < 0.2) for seat in range(seats)]
        pace, star = chance.choice(list(Pace)), chance.choice([None, chance.randrange(seats)])
        setup = Setup(tuple(players), self.adapter.deck(seats), pace, star, options)
        self.game = self.adapter.rules(setup)
        self.decoder = msgspec.json.Decoder(
            tuple[self.game.state_type, tuple[self.adapter.event_type, ...]]
        )
        self.upheaval = chance.choice([0.02, 0.05, 0.2])
        self.dropouts = chance.choice([10, 10, 10, 200])
        self.crowd = chance.choice([0, 0.2, 0.6])
        self.now = chance.randrange(2**41)
        seen.update([seats, pace, options])
        self.take(self.game.start(chance.getrandbits(64), self.now))

    def play(self):
        for _ in range(MAX_STEPS):
            self.seen["steps"] += 1
            self.let_time_pass()
            if self.chance.random() < (0.5 if self.state.paused else self.upheaval):
                self.change_something()
            elif self.game.poll(self.state) and self.chance.random() < self.crowd:
                self.vote()
            elif self.chance.random() < 0.1:
                self.attempt(self.game.act, self.anyone(), self.adapter.guess(self.state))
            else:
                self.take_an_offer()
            if result := self.game.result(self.state):
                return self.check_ending(result)
        raise AssertionError("The game never ended.")

    def let_time_pass(self):
        """Now and then this lands on the deadline, so that the next move races it."""
        self.now += self.chance.choice([0, 1, SECOND, 3 * SECOND])
        if (deadline := self.game.deadline(self.state)) is not None:
            self.now = min(self.now, deadline)

    def take_an_offer(self):
        actor, offers = self.find_offers()
        steps = [self.game.act(self.state, actor, action, self.now) for action in offers]
        if offers:
            action = self.chance.choice(offers)
            self.check_refused(WATCHER, action)
            self.check_refused(actor, self.adapter.spoil(action, self.state, actor))
        appeals = [1, *map(self.adapter.appeal, offers)]
        [choice] = self.chance.choices(range(-1, len(offers)), appeals)
        if choice >= 0:
            self.seen[type(offers[choice])] += 1
            self.take(steps[choice])
        elif not self.state.paused or self.chance.random() < 0.1:
            self.wait_it_out()

    def find_offers(self):
        """Someone who may do something, and what, or else a watcher."""
        seats = len(self.game.setup.players)
        for seat in self.chance.sample(range(seats), seats):
            actor = self.actor_at(seat)
            if offers := self.adapter.offers(self.game.view(self.state, actor), self.state):
                return actor, offers
        assert not self.adapter.offers(self.game.view(self.state, WATCHER), self.state)
        return WATCHER, []

    def wait_it_out(self):
        if (deadline := self.game.deadline(self.state)) is not None:
            assert self.game.expire(self.state, deadline - 1).state == self.state
            self.now = deadline
            step = self.game.expire(self.state, self.now)
            assert step.state != self.state, "Nothing happened at the deadline."
            assert step.events or not self.adapter.tells_every_deadline
            self.take(step)
        elif not self.state.paused:
            untimed = self.game.one_screen or self.game.setup.pace is Pace.NO_TIMERS
            assert untimed, "A wait has no deadline."
            self.now += 3 * MINUTE
            skip = changes.Skip(self.game.wait(self.state).name, by_host=False)
            self.take(self.game.apply(self.state, skip, self.now))

    def change_something(self):
        game, setup, chance = self.game, self.game.setup, self.chance
        seat, by_host = chance.randrange(len(setup.players)), chance.random() < 0.7
        likelihoods = {
            changes.Pause(): 3,
            changes.Resume(by_host): 60 if self.state.paused else 1,
            changes.Skip(game.wait(self.state).name, by_host): 10,
            changes.Skip("an earlier wait", by_host): 1,
            changes.Recover(): 4,
            changes.Connected(seat): 60 if self.state.paused else 8,
            changes.Disconnected(seat): self.dropouts,
            changes.Watched(chance.random() < 0.2): 2,
            changes.Leave(seat): 3,
            changes.Remove(seat): 3,
            changes.DealIn(len(setup.players)): 3,
            changes.AddCard(len(setup.cards)): 3,
            changes.Strike(chance.randrange(len(setup.cards) or 1)): 3,
            changes.Abandon(): 0.2,
            self.any_vote(): 3,
        }
        [change] = chance.choices(list(likelihoods), list(likelihoods.values()))
        if isinstance(change, changes.DealIn):
            setup = replace(setup, players=(*setup.players, Player()))
        elif isinstance(change, changes.AddCard):
            written = Thing(change.card, f"Card {change.card}", signed=True, fresh=True)
            setup = replace(setup, cards=(*setup.cards, written))
        self.game = self.adapter.rules(setup)
        if not self.attempt(self.game.apply, change):
            self.game = game

    def any_vote(self):
        chance = self.chance
        wait = self.game.wait(self.state).name if chance.random() < 0.9 else "an earlier wait"
        return changes.AudienceVote(wait, chance.randrange(4), chance.random() < 0.6, watchers=4)

    def vote(self):
        before, poll, vote = self.state, self.game.poll(self.state), self.any_vote()
        is_new = vote.voter not in poll.ayes | poll.noes
        is_legal = is_new and vote.wait == poll.wait and not before.paused
        is_on_time = self.game.deadline(before) != self.now
        assert self.attempt(self.game.apply, vote) == is_legal
        assert self.state.last_moves == before.last_moves
        setup = self.game.setup
        if len(setup.players) >= self.game.rated_from and not setup.practice:
            assert not poll.decides, "Watchers can decide something in a rated game."
        if is_on_time and not poll.decides:
            assert self.game.wait(self.state) == self.game.wait(before)

    def attempt(self, method, *arguments):
        try:
            step = method(self.state, *arguments, self.now)
        except Refused as refusal:
            self.check_sentence(refusal)
            return False
        self.seen[type(arguments[-1])] += 1
        self.take(step)
        return True

    def take(self, step):
        game, state = self.game, step.state
        self.state, self.events = state, step.events
        self.seen.update(map(type, step.events))
        self.told += step.events
        lines = game.on_show(state)
        assert len({line.key for line in lines}) == len(lines)
        for line in lines:
            self.shown.setdefault(line.key, line)
        self.gone_out += sum(isinstance(event, WentOut) for event in step.events)

        assert sorted(self.adapter.whereabouts(state)) == self.adapter.all_cards(game.setup)
        assert not any(isinstance(event, HiddenEvent) for event in state.log)
        stored = (state, step.events)
        assert self.decoder.decode(msgspec.json.encode(stored)) == stored
        deadline = game.deadline(state)
        assert deadline is None or deadline > self.now
        for actor in (WATCHER, self.any_player()):
            other = replace(self.adapter.reshuffle_hidden(state, actor), seed=state.seed + 1)
            views = {game.view(state, actor), game.view(other, actor)}
            assert len(views) == 1, f"Something hidden shows in the view of {set(actor)}."
            assert game.on_show(other) == lines, "Something hidden is on show."
            [view] = views
            assert self.adapter.keeps_secrets(state, view)
            self.adapter.check_shown(state, view, lines, self.told)

    def check_refused(self, actor, action):
        try:
            self.game.act(self.state, actor, action, self.now)
        except Refused as refusal:
            self.check_sentence(refusal)
        else:
            raise AssertionError(f"{action} was accepted from {set(actor)}.")

    def check_sentence(self, refusal):
        self.seen[Refused] += 1
        assert str(refusal).endswith(".")

    def check_ending(self, result):
        assert self.game.deadline(self.state) is None
        self.check_lines()
        for seat in range(len(self.game.setup.players)):
            assert not self.adapter.offers(
                self.game.view(self.state, self.actor_at(seat)), self.state
            )
        if not result.abandoned:
            self.seen[self.adapter.check_ending(self.state, self.events)] += 1
            return
        assert (len(result.places), result.loser) == (
            self.gone_out * (result.reason == "ended"),
            None,
        )
        deserted_at = self.state.deserted_at
        a_day_passed = deserted_at is not None and self.now >= deserted_at + 24 * 60 * MINUTE
        self.seen["abandoned after a day" if a_day_passed else "abandoned by the host"] += 1

    def check_lines(self):
        """A laugh is stored under its line's key, and is read back beside the stored events."""
        lines = self.game.lines(self.told)
        stored = {line.key: line for line in lines}
        assert len(stored) == len(lines), "Two lines have one key."
        assert {key: stored.get(key) for key in self.shown} == self.shown

    def any_player(self):
        return self.actor_at(self.chance.randrange(len(self.game.setup.players)))

    def actor_at(self, seat):
        return frozenset(range(len(self.game.setup.players)) if self.game.one_screen else [seat])

    def anyone(self):
        return WATCHER if self.chance.random() < 0.02 else self.any_player()
