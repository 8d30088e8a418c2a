"""Runs functions on a server's database, in a process that has that server's settings."""

import asyncio
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pkgutil import resolve_name

import django
from django.db import connections


class Clerk:
    def __init__(self, environment):
        self._process = ProcessPoolExecutor(1, get_context("spawn"), _set_up, [environment])
        # The first job starts the process, which can then load while the servers do.
        self._process.submit(int)

    async def __call__(self, function, *arguments):
        """`function` is "module:name" in this package: importing it needs Django set up."""
        job = self._process.submit(_call, f"{__package__}.{function}", arguments)
        return await asyncio.wrap_future(job)

    def close(self):
        self._process.shutdown(cancel_futures=True)


def _set_up(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="thingsite.settings")
    django.setup()


def _call(function, arguments):
    try:
        return resolve_name(function)(*arguments)
    finally:
        # The database may be restarted before the next job.
        connections.close_all()
