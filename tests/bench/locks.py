"""How long each page that writes holds SQLite's write lock: `python -m tests.bench.locks`."""

import argparse
import gc
import json
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import django
from django.conf import global_settings, settings
from django.db import connection, connections

from tests.bench import pages, sites

WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")


@contextmanager
def holds():
    """Yield a list that gains the CPU time, in ms, of each transaction and each lone write."""
    held, since, commit = [], [], connection.commit

    def let_go():
        if since:
            held.append(1000 * (time.thread_time() - since.pop()))

    def executing(execute, sql, *rest):
        if not since and sql.lstrip().startswith(WRITES):
            since.append(time.thread_time())
        try:
            return execute(sql, *rest)
        finally:
            if not connection.connection.in_transaction:
                let_go()

    def committing():
        commit()
        let_go()

    with (
        connection.execute_wrapper(executing),
        patch.object(connections["default"], "commit", committing),
    ):
        yield held


def measure():
    from tests.bench.writes import every_write

    print(f"{'':44}{'Locks':>6}{'Longest, ms':>13}{'In all, ms':>12}")
    results = {}
    # A collection stops every thread, whichever has the lock.
    gc.disable()
    for name, write in every_write():
        gc.collect()
        with holds() as held:
            write()
        longest, total = round(max(held, default=0), 1), round(sum(held), 1)
        results[name] = {"locks": len(held), "longest_ms": longest, "total_ms": total}
        print(f"{name:44}{len(held):6}{longest:13.1f}{total:12.1f}", flush=True)
    return results


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.locks", description=__doc__)
    parser.add_argument("--size", choices=pages.SIZES, default="small", help="of the site")
    parser.add_argument("--json", action="store_true", help="end with the figures as JSON")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    settings.ALLOWED_HOSTS.append("testserver")
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    with TemporaryDirectory() as folder:
        shutil.copy(sites.crowded(options.size), folder)
        pages.use(Path(folder))
        results = measure()
    if options.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
