"""Each game's computer player, by the game's key."""

from games.opponents.opponent import AnyOpponent
from games.opponents.thingamabots.opponent import ThingAMaBotsOpponent
from games.opponents.thingthing.opponent import ThingThingOpponent
from games.rules.thingamabots.game import ThingAMaBots
from games.rules.thingthing.game import ThingThing

OPPONENTS: dict[str, type[AnyOpponent]] = {
    ThingThing.key: ThingThingOpponent,
    ThingAMaBots.key: ThingAMaBotsOpponent,
}
