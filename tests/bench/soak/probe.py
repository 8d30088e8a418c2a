"""The real `thingsite` command, which also prints a count of what it holds at each SIGUSR1."""

import asyncio
import gc
import json
import signal
from collections import Counter

from thingsite.cli import main


def print_census():
    # These need Django and Twisted as `serve` has set them up.
    from daphne.server import Server
    from daphne.ws_protocol import WebSocketProtocol

    from games.live.consumer import RoomConsumer
    from games.live.room import Room
    from thingsite.asgi import hub

    gc.collect()
    everything = gc.get_objects()

    def alive(kind):
        # isinstance would evaluate Django's lazy objects.
        return [each for each in everything if issubclass(type(each), kind)]

    [daphne] = alive(Server)
    held = {
        "rooms in the hub": len(hub.rooms),
        "Room objects": len(alive(Room)),
        "consumers": len(alive(RoomConsumer)),
        "Daphne connections": len(daphne.connections),
        "Daphne sockets": len(alive(WebSocketProtocol)),
    }
    tasks = Counter(task.get_coro().__qualname__ for task in asyncio.all_tasks())
    print(json.dumps({"held": held, "tasks": tasks}), flush=True)


if __name__ == "__main__":
    signal.signal(
        signal.SIGUSR1, lambda *_: asyncio.get_running_loop().call_soon_threadsafe(print_census)
    )
    main()
