"""`restore`: bring a site back from a backup."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from thingsite.backups import archive, services
from thingsite.backups.archive import BackupError


class Command(BaseCommand):
    help = "Check a backup, then make it this site. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="what `backup` wrote")
        parser.add_argument(
            "--replace", action="store_true", help="don't ask before replacing what the site has"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with (
            services.explained(f"Can't restore {file}"),
            services.no_server(),
            services.opened(file) as backup,
        ):
            held, at_stake = backup.contents or "an empty site", services.at_stake()
            if at_stake and not replace:
                self.ask(at_stake, f"{held}, saved at {backup.made_at}")
            kept = services.replace_site(backup, keep=bool(at_stake))
        self.stdout.write(f"Restored {held}, saved at {backup.made_at}.")
        if kept:
            self.stdout.write(f"What the site had before is kept in {kept}.")
        if os.environ.get("THINGSITE_SECRET_KEY", "") not in ("", backup.key):
            self.stderr.write(
                "THINGSITE_SECRET_KEY is not the backup's key, so everyone would be logged out, "
                "and guests for good. Before you start the server, unset it, or set it to what is "
                f"in {settings.DATA_DIR / archive.KEY}."
            )

    def ask(self, at_stake: str, offered: str) -> None:
        if not sys.stdin.isatty():
            raise BackupError(
                f"this site has {at_stake}, so add --replace if you mean to replace it"
            )
        self.stdout.write(f"This site has {at_stake}.\nThe backup has {offered}.")
        try:
            answer = input("Replace the site? Type yes or no: ")
        except (EOFError, KeyboardInterrupt):
            answer = ""
        if answer.strip().lower() != "yes":
            raise BackupError("you did not type yes, so nothing was changed")
