"""The games that the site offers, by key."""

from games.rules.game import AnyGame
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingthing.game import ThingThing

GAMES: dict[str, type[AnyGame]] = {ThingThing.key: ThingThing, ThingAMaBots.key: ThingAMaBots}
DEFAULT_GAME = ThingThing.key
