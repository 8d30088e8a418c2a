"""Store a site as this release writes it: `python -m tests.stored.write`. It overwrites nothing."""

import json
import os
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

HERE = Path(__file__).parent
KEY = "the key of a stored site, which is no secret"


def main():
    folder = HERE / version("thingsite")
    if folder.exists():
        sys.exit(f"{folder} exists. Delete it first, but only if that release is not out yet.")
    for name in list(os.environ):
        if name.startswith("THINGSITE_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
            del os.environ[name]
    with TemporaryDirectory() as data_dir:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="thingsite.settings",
            THINGSITE_DATA_DIR=data_dir,
            THINGSITE_SECRET_KEY=KEY,
        )
        django.setup()
        # These import models.
        from tests.stored import scene, shapes

        notes = scene.set_the_scene()
        folder.mkdir()
        call_command("backup", folder / "backup.zip")
    (folder / "notes.json").write_text(json.dumps(notes, indent=2) + "\n")
    (folder / shapes.FILE).write_text("".join(f"{line}\n" for line in shapes.of_this_release()))


if __name__ == "__main__":
    main()
