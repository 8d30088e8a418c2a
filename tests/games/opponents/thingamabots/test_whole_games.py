"""Computer players through whole games: legal, honest about time, and told no secrets."""

from itertools import product
from random import Random
from statistics import median

import pytest

from games.opponents.thingamabots.opponent import ThingAMaBotsOpponent
from games.rules import changes
from games.rules.basics import Level
from games.rules.pace import Pace
from games.rules.races import QUICKEST, Reaction
from games.rules.thingamabots import events
from games.rules.thingamabots.options import OWED_CARDS, SAME_NAME, SHORT, TYPED
from games.rules.thingamabots.state import Phase
from games.rules.thingamabots.view import NameTag, Shown
from tests.support.computers import (
    BEGINNERS,
    SimulatedRoom,
    play_beginner,
    setup_for,
    share_of_cards,
)

OPTIONS = [(TYPED,), (TYPED, OWED_CARDS), (TYPED, SAME_NAME), (TYPED, SAME_NAME, OWED_CARDS)]


class Notebook:
    """Everything that one seat's views have shown, written down as it appears."""

    def __init__(self, keeps_names):
        self.keeps_names = keeps_names
        self.center, self.names, self.old_names = [], [], []
        self.flip = self.race = self.race_began = 0
        self.hint_at = None

    def read(self, view, now):
        table, flip = view.table, view.actions.phone.flip
        if flip > self.flip:
            self.flip, self.center = flip, [*self.center, table.top.robot]
        if table.race > self.race:
            self.race, self.race_began = table.race, now
        if not table.center:
            self.center = []
            if not self.keeps_names:
                self.old_names, self.names = self.old_names + self.names, []
        elif table.name and all(tag.robot != table.top.robot for tag in self.names):
            self.names.append(NameTag(table.top.robot, table.name, view.status.player))
        if view.status.situation in ("hint", "await_hint"):
            self.hint_at = self.hint_at or now - self.race_began
        elif view.status.situation != "type":
            self.hint_at = None

    @property
    def shown(self):
        return Shown(tuple(self.center), tuple(self.names), tuple(self.old_names), self.hint_at)


@pytest.mark.sweep
@pytest.mark.parametrize(("seed", "options"), list(enumerate(OPTIONS * 2)))
def test_shown_holds_only_what_the_seats_own_views_showed(seed, options):
    room = SimulatedRoom(setup_for(Level.EASY, Level.EASY, Level.NORMAL, options=options), seed)
    notebook, seat = Notebook(SAME_NAME in options), seed % 3

    for _ in room.steps():
        notebook.read(room.views[seat], room.now)
        shown = room.game.shown(room.state, seat)
        if room.views[seat].status.situation == "type" and shown.hint_at is None:
            notebook.hint_at = None
        assert shown == notebook.shown


@pytest.mark.sweep
@pytest.mark.parametrize(("options", "pace"), list(product([*OPTIONS, (TYPED, SHORT)], Pace)))
def test_computers_make_every_move_legally_and_in_time_through_restarts(options, pace):
    chance = Random(f"{options}/{pace}")
    levels = chance.choices(list(Level), k=chance.choice([1, 2, 5]))
    # A restart would pause a game with no person in it, so a computer plays the person's seat.
    setup, seed = setup_for(None, *levels, options=options, pace=pace), chance.getrandbits(32)
    room = SimulatedRoom(setup, seed, [ThingAMaBotsOpponent(setup, 0, seed)])

    while not room.state.result:
        if chance.random() < 0.03:
            room.apply(changes.Recover())
        before = room.state
        action = room.step()

        if isinstance(action, Reaction):
            assert QUICKEST <= action.time == room.now - before.race.started
        if action is None and before.phase in (Phase.READY, Phase.NAMING, Phase.ANSWER):
            assert before.card.rivals_until, "Only a wait for rivals may run out."

    assert not room.state.result.abandoned


def test_a_table_of_computers_sees_everything_that_can_happen_to_a_card():
    seen = set()
    for seed in range(3):
        room = SimulatedRoom(setup_for(Level.EASY, Level.EASY), seed)
        seen.update(type(event) for _ in room.steps() for event in room.events)

    assert seen >= {events.Won, events.Stolen, events.Oops, events.Repaid, events.Duh}


@pytest.mark.thorough
def test_a_beginner_mostly_beats_easy_and_loses_to_sharp():
    easy, normal, sharp = (
        sum(play_beginner(BEGINNERS["typical"], level, seed).win for seed in range(16))
        for level in Level
    )

    assert easy >= 11
    assert easy > normal > sharp
    assert sharp <= 3


@pytest.mark.parametrize("title", BEGINNERS)
def test_easy_wins_names_in_a_practice_game(title):
    assert play_beginner(BEGINNERS[title], Level.EASY, 0, pace=Pace.NO_TIMERS).names >= 2


@pytest.mark.thorough
@pytest.mark.parametrize(("title", "least_share"), [("typical", 0.25), ("attentive", 0.12)])
def test_easy_puts_up_a_fight_and_loses(title, least_share):
    matches = [play_beginner(BEGINNERS[title], Level.EASY, seed) for seed in range(24)]
    names = [each.names for each in matches]

    assert median(names) >= 3
    assert names.count(0) <= 1
    assert least_share < share_of_cards(matches) < 0.5
    assert sum(each.win for each in matches) >= 16
