"""What can be laughed at in Thing-a-ma-Bots: the names that players type."""

from collections.abc import Iterator, Sequence

from games.rules.basics import Seat, Tagged
from games.rules.lines import Line
from games.rules.thingamabots import events
from games.rules.thingamabots.state import Robot, State
from games.rules.thingamabots.view import Picture


class RobotLine(Line, frozen=True, kw_only=True):
    picture: Picture


def shown_name(state: State) -> RobotLine | None:
    """The name that is on the table, unless the site made it up."""
    card = state.last_card
    if not card or not card.shown_name:
        return None
    number = max(n for n, each in enumerate(state.names) if each.robot == card.robot)
    given = state.names[number]
    return None if given.generated else _line(number, given.by, card.shown_name, card.robot)


def told_in(told: Sequence[Tagged]) -> Iterator[RobotLine]:
    number = robot = 0
    for event in told:
        match event:
            case events.Unveiled():
                robot = event.robot
            case events.Christened(seat, name, generated=False):
                yield _line(number, seat, name, robot)
            case events.Named():
                number += 1


def name_key(number: int) -> str:
    """`number` counts the namings before this one, which everyone has seen."""
    return f"name-{number}"


def _line(number: int, seat: Seat, name: str, robot: Robot) -> RobotLine:
    return RobotLine(key=name_key(number), seat=seat, text=name, picture=Picture.of(robot))
