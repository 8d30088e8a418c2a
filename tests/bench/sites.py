"""The crowded sites that benchmarks copy, and a real server on a site that is set up to order."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import django
from django.db import connection
from platformdirs import user_cache_path

from tests.bench import pages
from tests.bench.load import Failed
from tests.support.server import MANAGE, Server, environment

DATABASE, SCRATCH_MARK = "thingsite.sqlite3", "made-by-a-benchmark"
RECIPE = ("*/migrations/0*.py", "tests/bench/crowd.py", "tests/bench/tour.py")
SETUP_SECONDS = 900
QUIET_SECONDS = 0.5


def crowded(size):
    """The database of one of `pages.SIZES`, which is built once for each schema."""
    files = sorted(file for pattern in RECIPE for file in MANAGE.parent.glob(pattern))
    digest = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
    cache = user_cache_path("thingsite-bench", ensure_exists=True) / f"{size}-site-{digest}"
    if not cache.exists():
        print(f"Building the {size} site, once, into {cache}", file=sys.stderr)
        # Moved into place when complete, so that an interrupted build is never used.
        with TemporaryDirectory(dir=cache.parent) as temporary:
            _run(__name__, temporary, size, data_dir=temporary)
            Path(temporary, size).rename(cache)
    return cache / DATABASE


@contextmanager
def serving(scene, *arguments, size=None):
    """Run the module `scene` on a new data folder. Yield the server, and the scene's JSON."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "data").mkdir()
        (folder / "data" / SCRATCH_MARK).touch()
        if size:
            shutil.copy(crowded(size), folder / "data")
        printed = json.loads(_run(scene, *arguments, data_dir=folder / "data"))
        server = Server(folder)
        try:
            server.start()
            yield server, printed
        finally:
            server.kill()
            print(server.errors, end="", file=sys.stderr)
        if server.errors:
            raise Failed("Thingsite logged the errors above.")


def _run(module, *arguments, data_dir):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    try:
        return subprocess.check_output(
            command, cwd=MANAGE.parent, env=environment(data_dir), timeout=SETUP_SECONDS
        )
    except subprocess.SubprocessError as error:
        raise Failed(f"The site couldn't be set up: {error}") from None


def open_scratch_site():
    """Set Django up in a scene's process, which must not touch a real site."""
    if not Path(os.environ.get("THINGSITE_DATA_DIR", ""), SCRATCH_MARK).exists():
        sys.exit("This module is a part of a benchmark. Run the benchmark instead.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "thingsite.settings"
    django.setup()
    from thingsite.management.database import prepare_database

    prepare_database()


@asynccontextmanager
async def seated(tables):
    """Open every table's sockets. The first failure at any of them ends the block."""
    try:
        async with asyncio.TaskGroup() as tasks:
            try:
                for table in tables:
                    await table.sit_down(tasks)
                await _quiet(tables)
                for table in tables:
                    table.playing = True
                yield
            finally:
                for table in tables:
                    table.leave()
    except* Failed as failures:
        first = failures
        while isinstance(first, ExceptionGroup):
            first = first.exceptions[0]
        raise first from None


async def _quiet(tables):
    """News of the last arrivals must not be taken for the first move."""
    while True:
        asked_at = perf_counter()
        await asyncio.sleep(QUIET_SECONDS)
        if all(table.heard_at < asked_at for table in tables):
            return


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    pages.build(Path(sys.argv[1]), [sys.argv[2]])
    connection.close()
