"""Django's `migrate`, made to survive a kill at any moment."""

from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction


class Command(migrate.Command):
    """Django records a migration that adds an index only after committing it.

    Here each shares a transaction with its record.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        self.database = connections[options["database"]]
        with ExitStack() as self.step:
            super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action in ("apply_start", "unapply_start") and migration.atomic:
            # SQLite's schema editor needs them off, which can't be done within a transaction.
            self.step.enter_context(self.database.constraint_checks_disabled())
            self.step.enter_context(transaction.atomic(self.database.alias))
        elif action in ("apply_success", "unapply_success"):
            self.step.close()
        super().migration_progress_callback(action, migration, fake)
