"""Scripted Thing-a-ma-Bots clients, which know only what their own socket was sent."""

import asyncio
import json
import re
from time import monotonic

from games.rules.races import FIRST_TRIPS

PING, PONG = '{"ping":true}', "pong"
REGION = re.compile(r'<div id="(\w+)" hx-swap-oob="innerMorph">')
CARD = re.compile(r'data-race="(\d+)".*?#robot-(\d+).*?class="count">(\d+)')
CALL = re.compile(r'<li class="(\w+)">.*?<bdi[^>]*>([a-z]+)\d*</bdi>.*?<small>([\d.]+)')


class Client:
    """Answers pings and follows the cards, which `card` counts across games."""

    def __init__(self, socket, dealer, tasks, pong_delay=0):
        self.socket, self.dealer, self.tasks, self.pong_delay = socket, dealer, tasks, pong_delay
        self.regions, self.pongs, self.timed = {}, 0, asyncio.Event()
        self.card, self.race, self.right_call = 0, None, None
        self._center, self._sent = [], set()

    async def listen(self):
        async for message in self.socket:
            received_at = monotonic()
            if message == PING:
                self.tasks.create_task(self._pong())
                continue
            _, *parts = REGION.split(message)
            self.regions |= dict(zip(parts[::2], parts[1::2], strict=True))
            if self._sees_new_card() and self.right_call:
                self.on_race(received_at)
            await self.on_update()

    def on_race(self, received_at):
        pass

    async def on_update(self):
        pass

    def find(self, region, pattern):
        found = re.search(pattern, self.regions.get(region, ""))
        return found and found[1]

    async def send(self, kind, **fields):
        body = {"kind": kind, **fields}
        await self.socket.send(json.dumps({"headers": {"HX-Request": "true"}, "body": body}))

    async def send_once(self, kind, **fields):
        """A button can stay on the page for several updates after it was tapped."""
        if (key := (self.card, kind, *fields.values())) not in self._sent:
            self._sent.add(key)
            await self.send(kind, **fields)

    async def _pong(self):
        await asyncio.sleep(self.pong_delay / 1000)
        await self.socket.send(PONG)
        self.pongs += 1
        if self.pongs == FIRST_TRIPS:
            self.timed.set()

    def _sees_new_card(self):
        center, _, piles = self.regions.get("table", "").partition('class="piles"')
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


class Player(Client):
    """Flips in turn, and makes every right call after the reaction that the trial gives it."""

    def __init__(self, line, *arguments):
        super().__init__(*arguments)
        self.line = line

    def on_race(self, received_at):
        if trial := self.dealer.trial_for(self.card):
            self.tasks.create_task(self._react(trial, received_at, self.right_call, self.race))

    async def on_update(self):
        if self.find("actions", r'(<button id="flip"(?![^>]*disabled))'):
            await self.send_once("flip", flip=self.find("actions", r'name="flip" value="(\d+)"'))

    async def _react(self, trial, received_at, call, race):
        await asyncio.sleep(received_at + trial.planned[self.line] / 1000 - monotonic())
        reaction = trial.actual[self.line] = round((monotonic() - received_at) * 1000)
        report = {"honest": {"reaction": reaction}, "zero": {"reaction": 0}, "none": {}}
        await self.send(call, race=race, **report[trial.report])


class Host(Client):
    """The host's second tab. It skips every wait but a race, and reads out the verdicts."""

    async def play(self):
        """Start games until there are no trials left."""
        game = {"game": "thing-a-ma-bots", "pace": "no_timers"}
        # Choosing a game resets its options. These two leave the least to skip.
        await self.send("choose_options", **game)
        await self.send("choose_options", **game, **{"options[]": ["aloud", "same_name"]})
        await self.send("start_game")
        await self.dealer.finished.wait()

    async def on_update(self):
        trial = self.right_call and self.dealer.trial_for(self.card)
        if self.right_call and not trial:
            self.dealer.finished.set()
            return
        if trial:
            for outcome, line, time in CALL.findall(self.regions.get("table", "")):
                trial.outcomes[line], trial.ruled[line] = outcome, round(float(time) * 1000)

        wait = self.find("controls", r'name="wait" value="([^"]+)"')
        if any('id="play-again"' in html for html in self.regions.values()):
            await self.send_once("play_again")
            await self.send_once("start_game")
        elif wait and not wait.startswith(("ready", "look") if trial else "ready"):
            # Skipping a spoken answer rules it right.
            await self.send_once("skip_wait", wait=wait)
