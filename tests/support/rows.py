"""Putting rows back, undoing writes, and making two transactions overlap."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction


def every_model():
    return [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]


def table_of(model):
    return connection.ops.quote_name(model._meta.db_table)


class Rows:
    def __init__(self, *models):
        """All that these tables hold now. Putting it back is far quicker than making it again."""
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


@contextmanager
def rolled_back():
    """Yields the statements that wrote, so that the whole database is seldom compared."""
    writes = []

    def note(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            writes.append(sql)
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note):
        yield writes
        transaction.set_rollback(True)


def overlap(first, second):
    """Commit `first` only once `second` has ended or is waiting for it. Return how that went."""

    def on_its_own_connection():
        try:
            return second()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread, transaction.atomic(), connection.cursor() as cursor:
        first()
        later = thread.submit(on_its_own_connection)
        while not wait([later], timeout=0.01).done:
            cursor.execute(
                "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            )
            if cursor.rowcount:
                break
    return later
