"""The checkout under test, and commands that run in it."""

import subprocess
import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]


def run(*command, **options):
    options.setdefault("cwd", CHECKOUT)
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout
