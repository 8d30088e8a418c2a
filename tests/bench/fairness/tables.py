"""Trials at two-seat tables of Thing-a-ma-Bots, with one player on each line."""

import asyncio
import re
from dataclasses import dataclass, field
from itertools import cycle
from time import monotonic

from games.rules.races import FIRST_TRIPS
from tests.support.visitors import LOOPBACK, RemoteTab, Visitor

CARD = re.compile(r'data-race="(\d+)".*?#robot-(\d+).*?class="count">(\d+)')
CALL = re.compile(r'<li class="(\w+)">.*?<bdi[^>]*>([a-z]+)\d*</bdi>.*?<small>([\d.]+)')
REACTS_EVERY = 0.5
"""Seconds."""


@dataclass
class Trial:
    """One race. Each dictionary is by line, and times are in milliseconds."""

    planned: dict[str, int]
    report: str
    """What the clients say of their reaction: "honest", "zero" or "none"."""
    actual: dict[str, int] = field(default_factory=dict)
    ruled: dict[str, int] = field(default_factory=dict)
    outcomes: dict[str, str] = field(default_factory=dict)

    @property
    def is_complete(self):
        return sorted(self.outcomes.values()) in (["beaten", "won"], ["won", "won"])

    @property
    def winner(self):
        """The line that won, or None for a Jinx."""
        winners = [line for line, outcome in self.outcomes.items() if outcome == "won"]
        return winners[0] if len(winners) == 1 else None


class Dealer:
    """Gives each race at one table the next trial, from an iterator that tables can share."""

    def __init__(self, trials):
        self._trials, self._dealt = trials, {}
        self.finished = asyncio.Event()

    def trial_for(self, card):
        if card not in self._dealt:
            self._dealt[card] = next(self._trials, None)
        return self._dealt[card]


class CardWatcher(RemoteTab):
    """Follows the cards, which `card` counts across games."""

    def __init__(self, visitor, path, dealer, tasks, pong_delay=0):
        super().__init__(visitor, path)
        self.dealer, self.tasks, self.pong_delay = dealer, tasks, pong_delay
        self.pongs, self.timed = 0, asyncio.Event()
        self.card, self.race, self.right_call = 0, None, None
        self._center, self._sent = [], set()

    async def on_ping(self, socket):
        self.tasks.create_task(self._pong(socket))

    async def _pong(self, socket):
        await asyncio.sleep(self.pong_delay / 1000)
        await super().on_ping(socket)
        self.pongs += 1
        if self.pongs == FIRST_TRIPS:
            self.timed.set()

    async def send_once(self, kind, **fields):
        """A button can stay on the page for several updates after it was tapped."""
        if (key := (self.card, kind, *fields.values())) not in self._sent:
            self._sent.add(key)
            await self.sends(kind, **fields)

    def _sees_new_card(self):
        center, _, piles = self.html("table").partition('class="piles"')
        card = CARD.search(center)
        if not card or card[1] == self.race:
            return False
        self.race, robot, count = card.groups()
        self.card += 1
        buried = self._center if count != "1" else []
        self._center = [*buried, robot]
        if robot in re.findall(r"#robot-(\d+)", piles):
            self.right_call = "thing_a_ma_bot"
        else:
            self.right_call = "know_it" if robot in buried else None
        return True


class Racer(CardWatcher):
    """Flips in turn, and makes every right call after the reaction that the trial gives it."""

    def __init__(self, line, *arguments):
        super().__init__(*arguments)
        self.line = line

    async def on_update(self, regions):
        received_at = monotonic()
        if (
            self._sees_new_card()
            and self.right_call
            and (trial := self.dealer.trial_for(self.card))
        ):
            self.tasks.create_task(self._react(trial, received_at, self.right_call, self.race))
        if self.find("actions", r'(<button id="flip"(?![^>]*disabled))'):
            await self.send_once("flip", flip=self.field("actions", "flip"))

    async def _react(self, trial, received_at, call, race):
        await asyncio.sleep(received_at + trial.planned[self.line] / 1000 - monotonic())
        reaction = trial.actual[self.line] = round((monotonic() - received_at) * 1000)
        report = {"honest": {"reaction": reaction}, "zero": {"reaction": 0}, "none": {}}
        await self.sends(call, race=race, **report[trial.report])


class Referee(CardWatcher):
    """The host's second tab. It skips every wait but a race, and reads out the verdicts."""

    async def play(self):
        """Start games until there are no trials left."""
        game = {"game": "thing-a-ma-bots", "pace": "no_timers"}
        # These two options leave the least to skip.
        await self.sends("choose_options", **game, options=["aloud", "same_name"])
        await self.sends("start_game")
        await self.dealer.finished.wait()

    async def on_update(self, regions):
        self._sees_new_card()
        trial = self.right_call and self.dealer.trial_for(self.card)
        if self.right_call and not trial:
            self.dealer.finished.set()
            return
        if trial:
            for outcome, line, time in CALL.findall(self.html("table")):
                trial.outcomes[line], trial.ruled[line] = outcome, round(float(time) * 1000)

        wait = self.wait
        if any('id="play-again"' in html for html in self.regions.values()):
            await self.send_once("play_again")
            await self.send_once("start_game")
        elif wait and not wait.startswith(("ready", "look") if trial else "ready"):
            # Skipping a spoken answer rules it right.
            await self.send_once("skip_wait", wait=wait)


class Heckler(RemoteTab):
    """A watcher who never stops reacting."""

    def __init__(self, visitor, path):
        super().__init__(visitor, path)
        self.updated = asyncio.Event()

    async def on_update(self, regions):
        self.updated.set()

    async def gives_up_seat(self):
        await self.updated.wait()
        await self.sends("choose_to_watch", watching="true")
        while self.field("table", "watching") != "false":
            self.updated.clear()
            await self.updated.wait()

    async def heckle(self):
        for emoji in cycle(["laugh", "clap"]):
            await self.sends("react", emoji=emoji)
            await asyncio.sleep(REACTS_EVERY)


async def play_trials(site, number, lines, trials, pong_delay=0, watchers=0):
    """`lines` gives each line's port. From table to table, they take turns to have the host."""
    names, dealer = sorted(lines, reverse=bool(number % 2)), Dealer(trials)
    crowd = [f"Watcher {n}" for n in range(watchers)]
    night = await site.clerk("cast:open_night", "thing-a-ma-bots", names + crowd)
    async with asyncio.TaskGroup() as tasks:
        host = Referee(site.visitors(night)[0], night.path, dealer, tasks)
        tabs = [host]
        for line, session in zip(names, night.sessions, strict=False):
            visitor = Visitor(f"http://{LOOPBACK}:{lines[line]}", session=session)
            tabs.append(Racer(line, visitor, night.path, dealer, tasks, pong_delay))
        listeners = [tasks.create_task(tab.listen()) for tab in tabs]
        for tab in tabs:
            await tab.timed.wait()
        for visitor in site.visitors(night)[len(names) :]:
            heckler = Heckler(visitor, night.path)
            listeners.append(tasks.create_task(heckler.listen()))
            await heckler.gives_up_seat()
            listeners.append(tasks.create_task(heckler.heckle()))
        await host.play()
        for listener in listeners:
            listener.cancel()
