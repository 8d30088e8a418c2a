"""Times every page on a big site and on a tenth of it: `python -m tests.bench.pages`."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection

SIZES = {"small": (2_000, 5_000), "big": (20_000, 50_000)}
REGULARS_NIGHTS = 50
LIMIT = 2


def use(folder):
    """The next query opens this site afresh, as each of the server's requests does."""
    connection.close()
    folder.mkdir(parents=True, exist_ok=True)
    connection.settings_dict["NAME"] = folder / "thingsite.sqlite3"


def build(root):
    from tests.support import crowd, tour

    use(root / "scene")
    call_command("migrate", verbosity=0)
    tour.set_the_scene()
    for size, (players, matches) in SIZES.items():
        use(root / size)
        shutil.copytree(root / "scene", root / size, dirs_exist_ok=True)
        crowd.fill(players, matches, tour.regulars(), REGULARS_NIGHTS)


def visits(folder):
    from tests.support import tour
    from tests.support.cast import browser_of

    use(folder)
    browsers = {role: browser_of(user) for role, user in tour.readers().items()}
    return {f"{name} ({role})": (folder, browsers[role], path) for name, role, path in tour.pages()}


def milliseconds(folder, browser, path):
    use(folder)
    began = time.process_time()
    status = browser.get(path).status_code
    taken = time.process_time() - began
    assert status == (404 if "AAAAA" in path else 200), (path, status)
    return 1000 * taken


def compare(root, rounds, only):
    small, big = (visits(root / size) for size in SIZES)
    print(f"{'page':58} small ms   big ms  ratio")
    ratios = []
    for name in (name for name in small if only in name):
        # The first round compiles templates. Alternating shares out the machine's moods.
        _, *times = (
            (milliseconds(*small[name]), milliseconds(*big[name])) for _ in range(rounds + 1)
        )
        little, much = map(median, zip(*times, strict=True))
        ratios.append(much / little)
        print(f"{name:58} {little:8.1f} {much:8.1f} {ratios[-1]:6.2f}", flush=True)
    over = sum(ratio > LIMIT for ratio in ratios)
    print(f"{len(ratios)} pages: median {median(ratios):.2f}, worst {max(ratios):.2f}, {over} over")
    return over


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--only", default="", help="the pages with this in their name")
    parser.add_argument("--keep", type=Path, help="build the sites here, or use those that are")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    settings.ALLOWED_HOSTS.append("testserver")
    with tempfile.TemporaryDirectory() as temporary:
        root = options.keep or Path(temporary)
        if not (root / "big").exists():
            build(root)
        return compare(root, options.rounds, options.only) > 0


if __name__ == "__main__":
    sys.exit(main())
