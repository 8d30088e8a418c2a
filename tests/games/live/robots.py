"""Thing-a-ma-Bots through the real consumer, with a deal that the test chooses."""

import re

import msgspec

from games.models import Match
from tests.support.pages import PONG


async def deal_robots(party, flips, *names, options=("typed", "owed_cards")):
    """Start a game whose first cards are the robots in `flips`. Pass the names in A-to-Z order."""
    tabs = await party.gathers(*names)
    for _ in ("the game", "the way to play", "its variations"):
        await party.host.sends(
            "choose_options", game="thing-a-ma-bots", pace="standard", options=options
        )
    await party.host.sends("start_game")

    def stack(state):
        piles = [list(pile) for pile in state.piles.play]
        for number, robot in enumerate(flips):
            piles[number % len(names)][-1 - number // len(names)] = robot
        return state.with_piles(play=tuple(map(tuple, piles)))

    await rewrite(party, stack)
    return tabs


async def rewrite(party, change):
    """Change the stored state while the server is down for an instant."""
    tabs = [tab for tab in party.tabs if tab.socket]
    await party.restarts_after(0)
    match = (await party.stored()).match
    state = msgspec.json.encode(change(match.state)).decode()
    await Match.objects.filter(pk=match.id).aupdate(state=state)
    for tab in tabs:
        await tab.opens()


def shown(tab, field):
    return re.search(f'name="{field}" value="(\\d+)"', tab.regions["actions"])[1]


async def does(tab, kind, **fields):
    await tab.sends(kind, flip=shown(tab, "flip"), race=shown(tab, "race"), **fields)


async def flips_and_names(tab, name):
    await does(tab, "flip")
    await tab.party.waits(3)
    await does(tab, "name_it", name=name)
    await tab.party.waits(3)


async def answers_ping(tab):
    tab.owes_pong = False
    await tab.socket.send_to(PONG)
    await tab.party.settle()
