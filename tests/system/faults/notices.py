"""Telling that news came through Redis."""

from tests.support.scripted import until


async def news_crosses_between_checks(lobby):
    """Each process also checks its rooms every 10 s, but pings their sockets when it does."""
    host, guest = lobby.players
    for _ in range(8):
        pings, before = guest.pings, guest.html("players")
        await host.sends("choose_to_watch", watching="watching" not in before)
        await until(lambda before=before: guest.html("players") != before)
        if guest.pings == pings:
            return True
    return False
