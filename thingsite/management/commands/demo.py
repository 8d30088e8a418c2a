"""`demo`: sample players, and matches that the computer plays for them."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.template.defaultfilters import pluralize
from django.utils import timezone
from msgspec.structs import replace

from games.demo.cast import PLAYERS
from games.demo.services import add_samples, remove_samples
from games.errors import Refused
from games.models.times import millis
from games.nights.snapshots import MatchSnapshot
from games.opponents.registry import OPPONENTS
from games.rules.basics import Player, Seat, Tagged
from games.rules.game import Step
from games.rules.pace import Millis
from thingsite.management.database import prepare_database

MATCHES = 32
MOST_MATCHES = 200


class Command(BaseCommand):
    help = "Fill an empty site with sample players and simulated matches."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_mutually_exclusive_group().add_argument
        add("--matches", type=int, default=MATCHES, help=f"default: {MATCHES}")
        add("--remove", action="store_true", help="take every sample away again")

    def handle(self, *args: Any, matches: int, remove: bool, **options: Any) -> None:
        if not 1 <= matches <= MOST_MATCHES:
            raise CommandError(f"--matches takes a number from 1 to {MOST_MATCHES}.")
        prepare_database()
        if remove:
            self.stdout.write(
                "Removed the samples." if remove_samples() else "There are no samples."
            )
            return
        try:
            add_samples(matches, play_out, millis(timezone.now()))
        except Refused as refusal:
            raise CommandError(refusal) from refusal
        self.stdout.write(
            f"Added {len(PLAYERS)} sample players and {matches} match{pluralize(matches, 'es')}. "
            "Run `serve` and open /leaderboards/. `demo --remove` takes them away."
        )


def play_out(match: MatchSnapshot, now: Millis) -> tuple[Step[Any], Millis]:
    """The rest of a match as one step, and when it ends. The computer plays every seat."""
    game, state, told = match.game, match.state, list[Tagged]()
    levels = (Player(level=PLAYERS.get(each.name, Player().level)) for each in match.cast.seats)
    setup = replace(game.setup, players=tuple(levels))
    seats = range(len(setup.players))
    opponents = [OPPONENTS[game.key](setup, seat, state.seed + seat + 1) for seat in seats]
    due: dict[tuple[Seat, Tagged], Millis] = {}
    while not game.result(state):
        earlier, due = due, {}
        for seat, opponent in enumerate(opponents):
            view = game.view(state, frozenset([seat]))
            if intent := opponent.decide(view, game.shown(state, seat)):
                due[seat, intent.action] = earlier.get((seat, intent.action), now + intent.delay)
        deadline, move = game.deadline(state), min(due, key=due.__getitem__, default=None)
        assert deadline is not None
        if move and due[move] < deadline:
            now = max(now, due.pop(move))
            step = game.act(state, frozenset([move[0]]), move[1], now)
        else:
            now = deadline
            step = game.expire(state, now)
        state = step.state
        told += step.events
    return Step(state, tuple(told)), now
