"""The writes that are in plain SQL, because the ORM takes several times as long as they do."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Model

from games.models.storage import encode
from games.models.times import moment
from games.rules.basics import Seat, Tagged
from games.rules.pace import Millis


def write_version(night: int, version: int, *, state_only: bool) -> bool:
    """Say whether the night still had the version before this one."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_night SET version = %s, reload_version = COALESCE(%s, reload_version)"
            " WHERE id = %s AND version = %s",
            [version, None if state_only else version, night, version - 1],
        )
        return bool(cursor.rowcount)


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


def update_rows(
    model: type[Model],
    columns: Sequence[str],
    keys: Sequence[str],
    rows: Sequence[Sequence[float | str]],
) -> None:
    """A void can reach most of a site's seats, which would take `bulk_update` minutes."""
    assignments = ", ".join(f"{column} = %s" for column in columns)
    found = " AND ".join(f"{key} = %s" for key in keys)
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(
                f"UPDATE {model._meta.db_table} SET {assignments} WHERE {found}", rows
            )
