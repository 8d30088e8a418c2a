"""Every game, played at random. THINGSITE_SIMULATED_GAMES sets the number of games."""

import os

import pytest

from games.rules.registry import GAMES

from .simulation import everything, simulate
from .thingamabots.adapter import ThingAMaBotsAdapter
from .thingthing.adapter import ThingThingAdapter

ADAPTERS = {adapter.rules.key: adapter for adapter in [ThingThingAdapter, ThingAMaBotsAdapter]}
ASKED_FOR = int(os.environ.get("THINGSITE_SIMULATED_GAMES", 0))
SAMPLE = 9


@pytest.mark.parametrize("game", GAMES)
def test_random_play_breaks_no_promise(game, thorough):
    count = ASKED_FOR or (ADAPTERS[game].games if thorough else SAMPLE)
    seen = simulate(ADAPTERS[game], count)

    print(f"{count} games, {seen['steps']} steps")
    if count >= ADAPTERS[game].games:
        assert everything(ADAPTERS[game]) - set(seen) == set()
