"""The `thingsite` command, which `manage.py` also runs."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "thingsite.settings"))
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))
    execute_from_command_line()
