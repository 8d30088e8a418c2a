"""Playing a night's computer seats, each move after its delay."""

from functools import partial
from random import Random

from games.live.plans import Write
from games.nights import matches
from games.nights.snapshots import MatchSnapshot, NightSnapshot
from games.opponents.opponent import AnyOpponent
from games.opponents.registry import OPPONENTS
from games.rules.basics import Seat, Tagged
from games.rules.pace import Millis

Move = tuple[Seat, Tagged]


def opponent_at(match: MatchSnapshot, seat: Seat) -> AnyOpponent:
    # Not the game's own seed, from which the order of the cards follows.
    seed = Random(f"{match.state.seed}/computer/{seat}").getrandbits(63)
    return OPPONENTS[match.game.key](match.game.setup, seat, seed)


class Computers:
    def __init__(self) -> None:
        self._considered: object = None
        self._meant_since: dict[Move, Millis] = {}
        self._due: dict[Move, Millis] = {}

    @property
    def due(self) -> Millis | None:
        return min(self._due.values(), default=None)

    def think(self, night: NightSnapshot, now: Millis) -> None:
        """Ask what each means to do. A delay runs from when the move was first meant."""
        match = night.match
        if not match or not match.live or match.state.paused:
            self._considered, self._meant_since, self._due = None, {}, {}
            return
        if match.state is self._considered:
            return
        game, state, earlier = match.game, match.state, self._meant_since
        self._considered, self._meant_since, self._due = state, {}, {}
        for seat, player in enumerate(game.setup.players):
            if player.computer and seat not in state.gone:
                view = game.view(state, frozenset([seat]))
                if intent := opponent_at(match, seat).decide(view, game.shown(state, seat)):
                    move = seat, intent.action
                    self._meant_since[move] = earlier.get(move, now)
                    self._due[move] = self._meant_since[move] + intent.delay

    def move(self, night: NightSnapshot, now: Millis) -> Write | None:
        self.think(night, now)
        if self.due is None or self.due > now:
            return None
        seat, action = move = min(self._due, key=self._due.__getitem__)
        # If the rules refuse it, that is logged once, and the wait runs out as for a person.
        del self._due[move], self._meant_since[move]
        match = night.require_match()
        step = match.game.act(match.state, frozenset([seat]), action, now)
        # If it can't be saved, it is thought of again.
        self._considered = None
        return partial(matches.record_move, night, step, now, action=action, seat=seat)
