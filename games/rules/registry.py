"""The games that the site offers, by key."""

from games.rules.game import AnyGame
from games.rules.thingthing.game import ThingThing

GAMES: dict[str, type[AnyGame]] = {game.key: game for game in [ThingThing]}
DEFAULT_GAME = ThingThing.key
