"""The two writes of every move, in plain SQL: the ORM takes several times as long as they do."""

from collections.abc import Sequence

from django.db import connection

from games.models.storage import encode
from games.models.times import moment
from games.rules.basics import Seat, Tagged
from games.rules.pace import Millis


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
