"""Django's SQLite backend, made to close a file that it finds damaged."""

import sqlite3
from contextlib import ExitStack, closing
from typing import Any

from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    """If setting a connection up fails, Django leaves the file open, and Windows can't move it."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        with ExitStack() as on_failure:

            def open_file(*args: Any, **kwargs: Any) -> sqlite3.Connection:
                return on_failure.enter_context(closing(sqlite3.Connection(*args, **kwargs)))

            connection = super().get_new_connection(conn_params | {"factory": open_file})
            on_failure.pop_all()
        return connection
