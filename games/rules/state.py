"""The part of a state that every game has: chance, the log, who is here, and pauses."""

from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from games.rules.basics import Result, Seat, Tagged
from games.rules.events import CameBack, WentAway
from games.rules.pace import Millis

AWAY_SECONDS = 2
"""How soon an away player's default is played."""


class GameState(Struct, frozen=True, kw_only=True):
    seed: int
    rolls: int = 0
    log: tuple[Tagged, ...] = ()
    """The most recent events."""
    logged: int = 0
    """How many events have ever been in the log."""
    offline: frozenset[Seat] = frozenset()
    watched: bool = False
    """A person with no seat is connected."""
    missed: frozenset[Seat] = frozenset()
    """Those who let their last turn run out."""
    away: frozenset[Seat] = frozenset()
    left: tuple[Seat, ...] = ()
    removed: frozenset[Seat] = frozenset()
    last_moves: dict[Seat, int] = {}
    """The turn in which each seat last made a move of its own."""
    counts: bool = False
    """Someone has gone out against opposition, or has conceded, so it counts however it ends."""
    pausing: bool = False
    """The host has asked for a pause, which waits for the race to be settled."""
    paused_at: Millis | None = None
    deserted_at: Millis | None = None
    """When the last person disconnected."""
    result: Result | None = None

    @property
    def turn_number(self) -> int:
        """Rises by one as the turn passes from seat to seat."""
        raise NotImplementedError

    @property
    def turns_in_a_round(self) -> int:
        raise NotImplementedError

    @property
    def still_in(self) -> list[Seat]:
        raise NotImplementedError

    @property
    def paused(self) -> bool:
        return self.paused_at is not None or self.deserted_at is not None

    @property
    def gone(self) -> frozenset[Seat]:
        return self.removed.union(self.left)

    def tell(self, *events: Tagged) -> Self:
        return replace(self, log=self.log + events, logged=self.logged + len(events))

    def roll(self) -> tuple[Self, Random]:
        """A source of chance that is never used twice, and the state that remembers so."""
        return replace(self, rolls=self.rolls + 1), Random(f"{self.seed}/{self.rolls}")

    def take_turn(self, seat: Seat) -> Self:
        return replace(self, missed=self.missed - {seat})

    def miss_turn(self, seat: Seat) -> Self:
        if seat in self.away:
            return self
        if seat in self.missed or seat in self.offline:
            state = replace(self, away=self.away | {seat}, missed=self.missed - {seat})
            return state.tell(WentAway(seat))
        return replace(self, missed=self.missed | {seat})

    def bring_back(self, seat: Seat) -> Self:
        if seat not in self.away:
            return self
        return replace(self, away=self.away - {seat}).tell(CameBack(seat))


class Log(Struct, frozen=True, cache_hash=True):
    """The recent events, each with its number in the game."""

    entries: tuple[tuple[int, Tagged], ...]

    @classmethod
    def of(cls, state: GameState) -> Self:
        return cls(tuple(enumerate(state.log, start=state.logged - len(state.log))))
