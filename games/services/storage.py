"""How the rules' values are written into text columns."""

from collections.abc import Sequence

import msgspec

from games.models import Move
from games.rules.basics import Seat, Tagged
from games.rules.pace import Millis
from games.services.clock import moment


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def write_move(
    match: int,
    version: int,
    seat: Seat | None,
    action: Tagged | None,
    events: Sequence[Tagged],
    now: Millis,
) -> None:
    Move.objects.create(
        match_id=match,
        version=version,
        seat=seat,
        action=encode(action),
        events=encode(events),
        made_at=moment(now),
    )
