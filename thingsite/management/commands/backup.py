"""`backup`: save the whole site in one file, even while games are running."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from thingsite.backups import archive, services, sqlite
from thingsite.backups.archive import BackupError
from thingsite.management.database import prepare_database


class Command(BaseCommand):
    help = "Save the whole site, with its secret key, in one ZIP file. Games can go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="such as thingsite.zip")
        parser.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with services.explained(f"Can't back up to {file}"), sqlite.noticing_damage():
            target = file.resolve()
            _check(target, replace)
            # A site is saved as it is, so that a backup can come before an upgrade's migrations.
            if not services.is_set_up():
                prepare_database()
            if target.exists() and not services.contents():
                # As from a cron job that lacks the server's variables.
                raise BackupError(
                    f"the site in {_database()} is empty, so the earlier file is kept"
                )
            is_right_key = services.is_the_sites_key()
            held = services.save_site(target)
        self.stdout.write(f"Saved {held or 'an empty site'} from {_database()} in {file}.")
        if not is_right_key:
            self.stderr.write(
                "The newest log-in was made with another secret key than the one that was saved. "
                "If the server has a THINGSITE_SECRET_KEY, back up again with it set."
            )


def _database() -> str:
    name = connection.settings_dict["NAME"]
    return str(name) if connection.vendor == "sqlite" else f"the PostgreSQL database {name}"


def _check(file: Path, replace: bool) -> None:
    if not file.parent.is_dir():
        raise BackupError(f"there is no folder {file.parent}")
    if file.is_dir():
        raise BackupError("it is a folder, so name a file in it")
    own = (archive.KEY, *(archive.DATABASE + end for end in ("", "-wal", "-shm")))
    if file.parent == settings.DATA_DIR.resolve() and file.name in own:
        raise BackupError("it is one of the site's own files")
    if file.exists() and not file.is_file():
        raise BackupError("it is not an ordinary file")
    if file.exists() and not replace:
        raise BackupError("it already exists, so choose another name or add --replace")
