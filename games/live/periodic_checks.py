"""The regular check of a few rooms: pings, presence stamps, log-ins and versions."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from games.live import tickets
from games.live.clock import Clock
from games.live.outages import DATABASE_DOWN
from games.live.room import Room
from games.live.sockets import TRY_AGAIN
from games.live.writer import Writer
from games.nights import presence, tvs


async def check_rooms(rooms: Collection[Room], writer: Writer, clock: Clock) -> None:
    rooms = [room for room in rooms if not room.interrupted]
    for socket in [socket for room in rooms for socket in room.sockets]:
        await (socket.dismiss(TRY_AGAIN) if socket.latency.is_dead else socket.ping())
    for room in rooms:
        if writer.is_stuck:
            await room.hold()
    # Stamping a socket before its welcome would hide that its last process had died.
    sockets = [socket for room in rooms for socket in room.admitted]
    check = partial(_check, [room.night_id for room in rooms], [s.ticket for s in sockets], clock)
    updates: dict[int, presence.PresenceUpdate] = {}
    with suppress(*DATABASE_DOWN):
        updates, lapsed = await writer.run(check)
        for socket in sockets:
            if socket.ticket in lapsed:
                # Signing up or changing a password gives this browser a new cookie to try.
                await socket.dismiss(TRY_AGAIN)
    for room in rooms:
        if not room.task.done():
            room.update_presence(updates.get(room.night_id))


def _check(
    nights: list[int], held: list[tickets.Ticket], clock: Clock
) -> tuple[dict[int, presence.PresenceUpdate], set[tickets.Ticket]]:
    now = clock.sync()
    presence.stamp([ticket.attendee for ticket in held], now)
    presence.note_meetings(nights, now)
    tvs.hold_places([ticket.tv for ticket in held if ticket.tv], now)
    return presence.updates(nights, now), tickets.lapsed(held)
