"""How the rules' values are written into text columns, and read back."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec
from django.db import connection
from msgspec.json import Decoder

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


# Every move makes these two writes, and the ORM takes several times as long as they do.


def write_state(match: int, state: object) -> None:
    with connection.cursor() as cursor:
        cursor.execute("UPDATE games_match SET state = %s WHERE id = %s", [encode(state), match])


def write_move(
    match: int,
    version: int,
    seat: Seat | None,
    action: Tagged | None,
    events: Sequence[Tagged],
    now: Millis,
) -> None:
    with connection.cursor() as cursor:
        made_at = connection.ops.adapt_datetimefield_value(moment(now))
        cursor.execute(
            "INSERT INTO games_move (match_id, version, seat, action, events, made_at)"
            " VALUES (%s, %s, %s, %s, %s, %s)",
            [match, version, seat, encode(action), encode(events), made_at],
        )
