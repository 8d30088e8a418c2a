"""Takes the place of Django's `flush`, which ends each test that commits."""

from django.core.management.commands import flush


class Command(flush.Command):
    migrated = None
    """The `Rows` of a new database. Django would work out its permissions again each time."""

    def handle(self, **options):
        self.migrated.put_back()
