"""Thing-a-ma-Bots' story: a chapter for each round, flip by flip."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from games.rules.basics import HiddenEvent, Seat, Tagged
from games.rules.state import Log
from games.rules.thingamabots import events
from games.rules.thingamabots.robots import ROBOTS


class Flip(Struct, frozen=True):
    seat: Seat
    robot: int
    named: events.Named | None
    name: str | None
    """What it was named now, or was to be remembered as. None if that was only spoken."""
    calls: tuple[events.Called, ...]
    ends_round: bool
    log: Log

    @property
    def description(self) -> str:
        return ROBOTS[self.robot]


class Round(Struct, frozen=True):
    number: int
    flips: tuple[Flip, ...]
    log: Log
    """What came before its first flip."""


def chapters(told: Sequence[Tagged]) -> tuple[Round, ...]:
    starts = [number for number, event in enumerate(told) if isinstance(event, events.Flipped)]
    bounds = [*starts, len(told)]
    rounds: list[list[Flip]] = [[]]
    for flip in _flips(told, bounds):
        if rounds[-1] and rounds[-1][-1].ends_round:
            rounds.append([])
        rounds[-1].append(flip)
    deal = _log(told, 0, bounds[0])
    return tuple(
        Round(number, tuple(flips), deal if number == 1 else Log(()))
        for number, flips in enumerate(rounds, 1)
    )


def _flips(told: Sequence[Tagged], bounds: Sequence[int]) -> Iterator[Flip]:
    names: dict[int, str | None] = {}
    for start, end in pairwise(bounds):
        flipped, unveiled, *rest = told[start:end]
        assert isinstance(flipped, events.Flipped)
        assert isinstance(unveiled, events.Unveiled)
        named = next((each for each in rest if isinstance(each, events.Named)), None)
        if named:
            typed = (each.name for each in rest if isinstance(each, events.Christened))
            names[unveiled.robot] = next(typed, None)
        ends_round = _ends_round(rest)
        yield Flip(
            seat=flipped.seat,
            robot=unveiled.robot,
            named=named,
            name=names.get(unveiled.robot) if named or ends_round else None,
            calls=tuple(each for each in rest if isinstance(each, events.Called)),
            ends_round=ends_round,
            log=_log(told, start, end),
        )


def _ends_round(told: Sequence[Tagged]) -> bool:
    """At one screen only the last ruling can be undone, and each tells at least one event."""
    ends = undoable = False
    for event in told:
        match event:
            case events.Won() | events.Duh():
                ends = undoable = True
            case events.Oops():
                undoable = False
            case events.Undone() if undoable:
                ends = False
    return ends


def _log(told: Sequence[Tagged], start: int, end: int) -> Log:
    """Without what a `Flip` says in its own way."""
    entries = enumerate(told[start:end], start)
    retold = HiddenEvent | events.Flipped | events.Named
    return Log(tuple(entry for entry in entries if not isinstance(entry[1], retold)))
