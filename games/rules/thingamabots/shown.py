"""What every seat has been shown, as a perfect memory would hold it."""

from msgspec import Struct

from games.rules.basics import Seat
from games.rules.pace import Millis
from games.rules.thingamabots.state import Phase, Pile, Robot, State


class NameTag(Struct, frozen=True):
    robot: Robot
    name: str
    by: Seat


class Shown(Struct, frozen=True):
    center: Pile
    """Each of these was the top card once."""
    names: tuple[NameTag, ...]
    """The live ones, oldest first."""
    old_names: tuple[NameTag, ...]
    """Those of earlier rounds, oldest first."""
    hint_at: Millis | None
    """While the hint is up, how far into the race it appeared."""


def shown(state: State) -> Shown:
    def tags(*, live: bool) -> tuple[NameTag, ...]:
        return tuple(
            NameTag(each.robot, each.name, each.by)
            for each in state.names
            if each.name and each.live == live
        )

    hint_at = state.since - state.race.started if state.phase is Phase.HINT else None
    return Shown(state.piles.center, tags(live=True), tags(live=False), hint_at)
