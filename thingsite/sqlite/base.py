"""Django's SQLite backend, which runs the database's PRAGMAS on each new connection."""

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

    def init_connection_state(self) -> None:
        super().init_connection_state()
        try:
            for pragma in self.settings_dict["PRAGMAS"]:
                self.connection.execute(f"PRAGMA {pragma}")
        except BaseException:
            self.close()
            raise
