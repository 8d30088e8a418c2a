"""Which template fills each region of a night's page for one person, and with what."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import asdict

from games.live.computers import opponent_at
from games.live.screens import company, desk, ending, lobby, personal
from games.rules import ballot
from games.rules.basics import Actor
from games.rules.pace import Wait
from games.services.snapshots import Lobby, MatchSnapshot, NightSnapshot

REGIONS = (
    "me",
    "controls",
    "door",
    "players",
    "status",
    "timer",
    "table",
    "highlights",
    "hint",
    "prompt",
    "log",
    "prize",
    "hand",
    "actions",
    "desk",
)


class Region(NamedTuple):
    template: str
    view: Hashable = None


Regions = dict[str, Region | None]


def regions_for(night: NightSnapshot, user: int, present: frozenset[int]) -> Regions:
    regions: Regions = dict.fromkeys(REGIONS)
    regions["me"] = Region("night/me.html", personal.me(night, user))
    regions["prize"] = Region("night/prize.html", personal.prize(night, user))
    if user == night.host:
        regions["controls"] = Region("host/opener.html")
        regions["door"] = Region("host/door.html", desk.door(night, present))
        regions["desk"] = Region("host/desk.html", desk.desk(night, present))
    if night.lobby:
        return regions | _lobby(night, night.lobby, user, present)
    match = night.require_match()
    wait = wait_of(match)
    regions["timer"] = timer_for(wait)
    if wait or match.live:
        regions["controls"] = Region("night/controls.html", personal.controls(night, user, wait))
    if match.live:
        return regions | _table(night, match, user)
    return regions | _results(night, match, user, present)


def game_regions(match: MatchSnapshot, actor: Actor) -> Regions:
    view = asdict(match.game.view(match.state, actor))
    regions: Regions = {
        name: Region(f"{match.game.key}/{name}.html", part) for name, part in view.items()
    }
    if match.live and match.state.paused:
        regions["status"] = Region("night/paused.html", match.state.paused_at is not None)
    return regions


def wait_of(match: MatchSnapshot) -> Wait | None:
    if match.live:
        return None if match.state.paused else match.game.wait(match.state)
    return ballot.wait(match.open_ballot) if match.open_ballot else None


def timer_for(wait: Wait | None) -> Region | None:
    return Region("night/timer.html", wait) if wait and wait.ends else None


def _lobby(night: NightSnapshot, choices: Lobby, user: int, present: frozenset[int]) -> Regions:
    start = lobby.start(night, choices, user)
    people = company.people(night, present, clearing=user == night.host)
    return {
        "players": Region("night/people.html", people),
        "status": Region("lobby/status.html", start),
        "table": Region("lobby/options.html", lobby.options(night, choices, user)),
        "actions": Region("lobby/start.html", start),
    }


def _table(night: NightSnapshot, match: MatchSnapshot, user: int) -> Regions:
    game, state, actor = match.game, match.state, match.actor(user)
    regions = game_regions(match, actor)
    if not actor - state.gone:
        regions["hand"] = Region("night/watching.html", personal.watching(night, match, user))
    elif actor & state.away and not state.paused:
        regions["prompt"] = Region("night/away.html")
    elif match.coached and not state.paused:
        [seat] = actor
        hint = opponent_at(match, seat).hint(game.view(state, actor), game.shown(state, seat))
        regions["hint"] = Region(f"{game.key}/hint.html", hint) if hint else None
    return regions


def _results(
    night: NightSnapshot, match: MatchSnapshot, user: int, present: frozenset[int]
) -> Regions:
    verdict = ending.verdict(night, match, user)
    offer = not match.open_ballot and ending.is_new_guest(night, user)
    from_game = game_regions(match, match.actor(user))
    return {
        "players": Region("night/people.html", company.people(night, present)),
        "status": Region("results/status.html", verdict),
        "table": Region("results/places.html", ending.results(night, match)),
        "highlights": from_game.get("highlights"),
        "log": from_game["log"],
        "hand": Region("results/offer.html") if offer else None,
        "actions": Region("results/actions.html", verdict),
    }
