"""How the rules' values are written into text columns, and read back."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec
from msgspec.json import Decoder

from games.models import Move
from games.rules.ballot import Answer
from games.rules.basics import Seat, Tagged
from games.rules.changes import Change
from games.rules.game import AnyGame
from games.rules.pace import Millis
from games.services.clock import moment


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def read_action(game: type[AnyGame], stored: str) -> Tagged | None:
    return _decoders(game)[0].decode(stored)


def read_events(game: type[AnyGame], stored: str) -> list[Tagged]:
    return _decoders(game)[1].decode(stored)


@cache
def _decoders(game: type[AnyGame]) -> tuple[Decoder[Tagged | None], Decoder[list[Tagged]]]:
    action: Any = reduce(or_, game.action_types, Change | Answer | None)
    event: Any = game.event_type
    return Decoder(action), Decoder(list[event])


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
