"""Updating many rows at once."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Model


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
