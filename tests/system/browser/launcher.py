"""Runs `serve` for the browser tests, which use one server one after another."""

import asyncio
import os
import signal
from unittest.mock import patch

import django
from daphne.server import Server
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from thingsite.cli import main

AT_REST = "At rest"
PATIENCE = 30


async def come_to_rest(daphne):
    """Free every room and finish every page, so that the database can be emptied."""
    from thingsite.asgi import hub

    def unfinished():
        applications = (each.get("application_instance") for each in daphne.connections.values())
        return [each for each in applications if each and not each.done()]

    try:
        async with asyncio.timeout(PATIENCE):
            while hub.rooms or unfinished():
                for room in hub.rooms.values():
                    room.close()
                await asyncio.sleep(0.01)
            await hub.idle()
        print(AT_REST, flush=True)
    except TimeoutError:
        os._exit(1)


def run_until_killed(daphne, run=Server.run):
    def on_signal(*_):
        asyncio.run_coroutine_threadsafe(come_to_rest(daphne), asyncio.get_running_loop())

    signal.signal(signal.SIGUSR1, on_signal)
    run(daphne)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "thingsite.settings"
    django.setup()
    with (
        patch.object(Server, "run", run_until_killed),
        patch.object(PBKDF2PasswordHasher, "iterations", 1),
        patch("games.rules.thingthing.turns.LAST_CALL_SECONDS", 2),
        patch("thingsite.sweeper.Sweeper.start"),
    ):
        main()
