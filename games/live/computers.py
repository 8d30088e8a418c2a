"""Playing a night's computer seats, each move after its delay."""

from functools import partial
from random import Random
from typing import Any

from django.db import transaction

from games.live.plans import Write
from games.live.scoring import Scoring
from games.nights import matches, talk
from games.nights.snapshots import MatchSnapshot, NightSnapshot
from games.opponents.opponent import AnyOpponent, Intent
from games.opponents.registry import OPPONENTS
from games.opponents.scores import Scores
from games.rules.basics import Seat, Tagged
from games.rules.game import Step
from games.rules.pace import Millis

Move = tuple[Seat, Tagged, str]
"""With its remark: the same verdict for a new reason, such as a plea, takes its time again."""


def opponent_at(
    match: MatchSnapshot, seat: Seat, scores: Scores, pupil: object = None
) -> AnyOpponent:
    # Not the game's own seed, from which the order of the cards follows.
    seed = Random(f"{match.state.seed}/computer/{seat}").getrandbits(63)
    name = match.cast.seats[seat].name
    return OPPONENTS[match.game.key](match.game.setup, seat, seed, name, scores, pupil)


class Computers:
    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring
        self._considered: object = None
        self._meant_since: dict[Move, Millis] = {}
        self._intents: dict[Move, Intent] = {}

    @property
    def due(self) -> Millis | None:
        return min(map(self._due, self._intents), default=None)

    def think(self, night: NightSnapshot, now: Millis) -> None:
        """Ask what each means to do. A delay runs from when the move was first meant."""
        match = night.match
        if not match or not match.live or match.state.paused:
            self._considered, self._meant_since, self._intents = None, {}, {}
            return
        if match.state is self._considered:
            return
        game, state, self._intents = match.game, match.state, {}
        players = enumerate(game.setup.players)
        seats = [seat for seat, player in players if player.computer and seat not in state.gone]
        if seats and not self._has_scores(match):
            return
        earlier, self._meant_since, self._considered = self._meant_since, {}, state
        pupil = game.view(state, game.setup.people) if seats and match.coached else None
        for seat in seats:
            opponent = opponent_at(match, seat, self._scoring.scores, pupil)
            view = game.view(state, frozenset([seat]))
            if intent := opponent.decide(view, game.shown(state, seat)):
                move = seat, intent.action, intent.says
                self._meant_since[move], self._intents[move] = earlier.get(move, now), intent

    def move(self, night: NightSnapshot, now: Millis) -> Write | None:
        self.think(night, now)
        if self.due is None or self.due > now:
            return None
        seat, action, _ = move = min(self._intents, key=self._due)
        # If the rules refuse it, that is logged once, and the wait runs out as for a person.
        intent = self._intents.pop(move)
        del self._meant_since[move]
        match = night.require_match()
        step = match.game.act(match.state, frozenset([seat]), action, now)
        # If it can't be saved, it is thought of again.
        self._considered = None
        return partial(_record, night, seat, intent, step, now)

    def _due(self, move: Move) -> Millis:
        return self._meant_since[move] + self._intents[move].delay

    def _has_scores(self, match: MatchSnapshot) -> bool:
        if not self._scoring.available:
            return True
        game = match.game
        question = OPPONENTS[game.key].question(game.setup, game.view(match.state, frozenset()))
        return not question or self._scoring.has_answered(question)


@transaction.atomic(savepoint=False)
def _record(
    night: NightSnapshot, seat: Seat, intent: Intent, step: Step[Any], now: Millis
) -> NightSnapshot:
    night = matches.record_move(night, step, now, action=intent.action, seat=seat)
    return talk.store_for_computer(night, seat, intent.says, intent.laughs_at, now)
