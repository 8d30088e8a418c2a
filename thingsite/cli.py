"""The `thingsite` command, which `manage.py` also runs."""

import os
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError

HELP = """\
Thingsite: party games that friends play on their phones.

usage: {program} COMMAND [options]

  serve            set everything up, and run the site
  deck             import or export a deck of cards
  backup           save the whole site to a file
  restore          bring a site back from such a file
  demo             fill an empty site with sample players
  changepassword   give an account a new password

`{program} COMMAND --help` explains one, and `{program} --version` names this release.
Django's commands work too: `{program} help --commands` lists them."""
INTERRUPTED = 130


def main() -> None:
    # These need no settings, so they work when one is wrong, and make no data folder.
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(HELP.format(program=Path(sys.argv[0]).name))
        case ["version" | "--version"]:
            print(f"thingsite {version('thingsite')}")
        case _:
            try:
                _load_settings()
                _run_command()
            except (CommandError, ImproperlyConfigured) as problem:
                if "--traceback" in sys.argv:
                    raise
                sys.exit(str(problem))
            except KeyboardInterrupt:
                sys.exit(INTERRUPTED)


def _load_settings() -> None:
    module = os.environ.get("DJANGO_SETTINGS_MODULE") or "thingsite.settings"
    os.environ["DJANGO_SETTINGS_MODULE"] = module
    try:
        import_module(module)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise
        raise ImproperlyConfigured(
            f"DJANGO_SETTINGS_MODULE names {module!r}, which can't be found. Unset it."
        ) from error


def _run_command() -> None:
    try:
        execute_from_command_line()
    except DatabaseError:
        # It imports models, so it waits until Django is set up.
        from thingsite.management.database import in_one_line

        with in_one_line():
            raise
