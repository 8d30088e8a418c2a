"""Every game, played at random. THINGSITE_SIMULATED_GAMES sets a higher number of games."""

import os

import pytest

from games.rules.registry import GAMES

from .simulation import everything, simulate
from .thingthing.adapter import ThingThingAdapter

ADAPTERS = {adapter.rules.key: adapter for adapter in [ThingThingAdapter]}
COUNT = max(300, int(os.environ.get("THINGSITE_SIMULATED_GAMES", 0)))


@pytest.mark.parametrize("game", GAMES)
def test_random_play_breaks_no_promise(game):
    seen = simulate(ADAPTERS[game], COUNT)

    print(f"{COUNT} games, {seen['steps']} steps")
    assert everything(ADAPTERS[game]) - set(seen) == set()
