"""Django's SQLite backend, which runs the database's PRAGMAS on each new connection."""

from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    def init_connection_state(self) -> None:
        """If an `init_command` fails, Django leaves the file open, and Windows can't move it."""
        super().init_connection_state()
        try:
            for pragma in self.settings_dict["PRAGMAS"]:
                self.connection.execute(f"PRAGMA {pragma}")
        except BaseException:
            self.close()
            raise
