"""A known table of Thing Thing, played by name, with a clock that only the test moves."""

from itertools import chain

from msgspec.structs import replace

from games.rules import changes
from games.rules.basics import Player, Setup, Thing
from games.rules.pace import SECOND, Pace
from games.rules.thingthing import actions
from games.rules.thingthing.game import ThingThing

CATEGORY = None
"""What to challenge instead of a card."""
USUAL_HANDS = {
    "ann": ["Apple", "Moses", "Napoleon", "DVD", "Scissors"],
    "bo": ["Giant Crab", "Boredom", "Dragon", "Traffic Jam"],
    "cy": ["Mount Everest", "Disco Ball", "Troll", "Kettle"],
    "di": ["Space Rocket", "Wolf", "Sock", "Tuba"],
}


def deal(*, pace=Pace.STANDARD, computers=(), seed=1, options=(), **hands):
    """The first player named starts and the last has the star. One with no cards is out."""
    return ThingsTable(hands, pace, computers, seed, frozenset(options))


def deal_usual(seats=3, **options):
    """Ann, Bo, Cy and Di with their usual hands, unless others are given."""
    return deal(**dict(list(USUAL_HANDS.items())[:seats]) | options)


def old_stories(seats=3, **options):
    """The usual table, just after Ann has played three cards as "things in old stories"."""
    table = deal_usual(seats, **options)
    table.ann.declares("things in old stories", "Apple", "Moses", "Napoleon")
    return table


class ThingsTable:
    def __init__(self, hands, pace, computers, seed, options):
        self.names = list(hands)
        held = list(chain(*hands.values()))
        texts = [*held, *(f"Spare {number}" for number in range(1, 121))]
        players = tuple(Player(computer=name in computers) for name in hands)
        cards = tuple(Thing(number, text) for number, text in enumerate(texts))
        self.game = ThingThing(Setup(players, cards, pace, star=len(hands) - 1, options=options))
        self.now, self.events = 0, []
        self.state = replace(
            self.game.start(seed, self.now).state,
            hands=tuple(self.ids(hand) for hand in hands.values()),
            draw_pile=tuple(range(len(held), len(texts))),
            out=tuple(seat for seat, hand in enumerate(hands.values()) if not hand),
            counts=not all(hands.values()),
        )
        for seat, name in enumerate(hands):
            setattr(self, name, ThingsChair(self, seat))

    def ids(self, texts):
        deck = [card.text for card in self.game.setup.cards]
        return tuple(deck.index(text) for text in texts)

    def texts(self, cards):
        return [self.game.setup.cards[card].text for card in cards]

    def stack(self, *, draw_pile, discards=()):
        self.state = replace(self.state, draw_pile=self.ids(draw_pile), discards=self.ids(discards))

    def take(self, step):
        self.state = step.state
        self.events += step.events

    def apply(self, change, **setup):
        game = ThingThing(replace(self.game.setup, **setup))
        self.take(game.apply(self.state, change, self.now))
        self.game = game

    def wait(self, seconds):
        until = self.now + round(seconds * SECOND)
        while (deadline := self.game.deadline(self.state)) is not None and deadline <= until:
            self.now = deadline
            self.take(self.game.expire(self.state, self.now))
        self.now = until

    def run_out_the_clock(self, times=1):
        for _ in range(times):
            self.wait(self.seconds_left)

    def finish_turn(self):
        number = self.state.turn.number
        while self.state.turn.number == number and not self.result:
            self.run_out_the_clock()

    def everyone_passes(self, turns):
        for _ in range(turns):
            getattr(self, self.whose_turn).passes()

    def pause(self):
        self.apply(changes.Pause())

    def resume(self, by_host=True):
        self.apply(changes.Resume(by_host))

    def skip(self, by_host=True):
        self.apply(changes.Skip(self.game.wait(self.state).name, by_host))

    def deal_in(self, name):
        seat = len(self.names)
        self.apply(changes.DealIn(seat), players=(*self.game.setup.players, Player()))
        self.names.append(name)
        setattr(self, name, ThingsChair(self, seat))

    def write_card(self, text):
        cards = self.game.setup.cards
        written = Thing(len(cards), text, signed=True, fresh=True)
        self.apply(changes.AddCard(len(cards)), cards=(*cards, written))

    def is_watched(self, watched=True):
        self.apply(changes.Watched(watched))

    def watcher_votes(self, voter, aye, *, of, wait=None):
        """`voter` is a number, and `of` is how many watchers there are."""
        wait = wait or self.game.wait(self.state).name
        self.apply(changes.AudienceVote(wait, voter, aye, of))

    def restarts(self):
        self.apply(changes.Recover())

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def view(self):
        """What a watcher sees."""
        return self.game.view(self.state, frozenset())

    @property
    def seconds_left(self):
        deadline = self.game.deadline(self.state)
        return None if deadline is None else (deadline - self.now) / SECOND

    @property
    def whose_turn(self):
        return self.names[self.view.table.player]

    @property
    def cards(self):
        return self.texts(each.card for each in self.view.table.cards)

    @property
    def discards(self):
        return self.texts(self.state.discards)

    @property
    def hearing(self):
        """Who is challenging what."""
        status = self.view.status
        if status.challenger is None:
            return None
        target = CATEGORY if status.card is None else self.texts([status.card])[0]
        return self.names[status.challenger], target

    @property
    def awaited(self):
        return [self.names[each.seat] for each in self.view.players if each.awaited]

    @property
    def result(self):
        return self.game.result(self.state)

    @property
    def places(self):
        return [self.names[place.seat] for place in self.result.places]

    @property
    def winners(self):
        return [self.names[place.seat] for place in self.result.places if place.won]

    @property
    def loser(self):
        return None if self.result.loser is None else self.names[self.result.loser]


class ThingsChair:
    """One player. An action answers what is showing, unless a keyword makes it a stale one."""

    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    @property
    def view(self):
        return self.table.game.view(self.table.state, frozenset([self.seat]))

    @property
    def shown(self):
        """What everyone sees of this seat."""
        return self.table.view.players[self.seat]

    @property
    def hand(self):
        return self.table.texts(self.table.state.hands[self.seat])

    def does(self, kind, **fields):
        table, turn = self.table, self.table.state.turn
        challenge = turn.hearing.number if turn.hearing else turn.challenges - 1
        showing = {"turn": turn.number, "wording": turn.wording, "challenge": challenge}
        fields = {
            name: showing[name] for name in showing if name in kind.__struct_fields__
        } | fields
        table.take(table.game.act(table.state, frozenset([self.seat]), kind(**fields), table.now))

    def declares(self, category, *cards, **fields):
        self.does(actions.Declare, category=category, cards=self.table.ids(cards), **fields)

    def passes(self, **fields):
        self.does(actions.Pass, **fields)

    def adds(self, *cards):
        for card in cards:
            self.does(actions.Add, cards=self.table.ids([card]))

    def is_done(self, **fields):
        self.does(actions.Done, **fields)

    def challenges(self, target, **fields):
        card = None if target is CATEGORY else self.table.ids([target])[0]
        self.does(actions.Challenge, card=card, **fields)

    def begins_a_reason(self):
        self.does(actions.BeginReason)

    def says_it_fits(self, **fields):
        self.does(actions.ItFits, **fields)

    def says_it_doesnt(self):
        self.does(actions.ItDoesnt)

    def begins_to_type(self):
        self.does(actions.BeginPlea)

    def pleads(self, plea, **fields):
        self.does(actions.Plead, plea=plea, **fields)

    def declines(self):
        self.does(actions.Decline)

    def takes_it_back(self):
        self.does(actions.TakeBack)

    def withdraws(self):
        self.does(actions.Withdraw)

    def holds(self):
        self.does(actions.Hold)

    def keeps_the_wording(self):
        self.does(actions.Release)

    def adjusts(self, category, **fields):
        self.does(actions.Adjust, category=category, **fields)

    def connects(self):
        self.table.apply(changes.Connected(self.seat))

    def disconnects(self):
        self.table.apply(changes.Disconnected(self.seat))

    def leaves(self):
        self.table.apply(changes.Leave(self.seat))

    def is_removed(self):
        self.table.apply(changes.Remove(self.seat))
