"""Rows that are put back as they were, which is many times quicker than making them again."""

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction


def every_model():
    return [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]


def table_of(model):
    return connection.ops.quote_name(model._meta.db_table)


class Rows:
    def __init__(self, *models):
        """All that these models' tables hold now."""
        self.rows = {}
        with connection.cursor() as cursor:
            for model in models:
                cursor.execute(f"SELECT * FROM {table_of(model)}")
                self.rows[model] = cursor.fetchall()

    @transaction.atomic
    def put_back(self):
        """Replace whatever the tables hold."""
        filled = {model: rows for model, rows in self.rows.items() if rows}
        with connection.cursor() as cursor:
            for model in self.rows:
                cursor.execute(f"DELETE FROM {table_of(model)}")
            for model, rows in filled.items():
                marks = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f"INSERT INTO {table_of(model)} VALUES ({marks})", rows)
            for statement in connection.ops.sequence_reset_sql(no_style(), filled):
                cursor.execute(statement)
