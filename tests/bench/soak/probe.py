"""The real `thingsite` command, which also prints a count of what it holds at each SIGUSR1."""

import asyncio
import gc
import json
import signal
from collections import Counter
from unittest.mock import patch

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol

from thingsite.cli import main


def print_census(daphne):
    # These need Django to be set up.
    from games.live.consumer import NightConsumer
    from games.live.room import Room
    from thingsite.asgi import hub

    gc.collect()
    # By type, because isinstance would evaluate Django's lazy objects.
    kinds = Counter(map(type, gc.get_objects()))

    def alive(base):
        return sum(count for kind, count in kinds.items() if issubclass(kind, base))

    held = {
        "rooms in the hub": len(hub.rooms),
        "Room objects": alive(Room),
        "consumers": alive(NightConsumer),
        "Daphne connections": len(daphne.connections),
        "Daphne sockets": alive(WebSocketProtocol),
    }
    tasks = Counter(task.get_coro().__qualname__ for task in asyncio.all_tasks())
    print(json.dumps({"held": held, "tasks": tasks}), flush=True)


def run_probed(daphne, run=Server.run):
    def on_signal(*_):
        asyncio.get_running_loop().call_soon_threadsafe(print_census, daphne)

    signal.signal(signal.SIGUSR1, on_signal)
    run(daphne)


if __name__ == "__main__":
    with patch.object(Server, "run", run_probed):
        main()
