"""Which template fills each region of a night's page for one person, and with what."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import asdict

from games.live import screens
from games.rules import ballot
from games.rules.pace import Wait
from games.services.snapshots import Lobby, MatchSnapshot, NightSnapshot

REGIONS = (
    "me",
    "controls",
    "players",
    "status",
    "timer",
    "table",
    "highlights",
    "prompt",
    "log",
    "prize",
    "hand",
    "actions",
)


class Region(NamedTuple):
    template: str
    view: Hashable = None


Regions = dict[str, Region | None]


def regions_for(night: NightSnapshot, user: int, present: frozenset[int]) -> Regions:
    regions: Regions = dict.fromkeys(REGIONS)
    regions["me"] = Region("night/me.html", screens.me(night, user))
    regions["prize"] = Region("night/prize.html", screens.prize(night, user))
    if night.lobby:
        return regions | _lobby(night, night.lobby, user, present)
    match = night.require_match()
    if match.live:
        return regions | _table(night, match, user)
    return regions | _results(night, match, user, present)


def _lobby(night: NightSnapshot, lobby: Lobby, user: int, present: frozenset[int]) -> Regions:
    start = screens.start(night, lobby, user)
    return {
        "players": Region("night/people.html", screens.people(night, user, present, lobby.star)),
        "status": Region("lobby/status.html", start),
        "table": Region("lobby/options.html", screens.options(night, lobby, user)),
        "actions": Region("lobby/start.html", start),
    }


def _table(night: NightSnapshot, match: MatchSnapshot, user: int) -> Regions:
    game, state, seat = match.game, match.state, match.seat_of(user)
    regions = _game_regions(match, user)
    regions |= _waiting(night, user, None if state.paused else game.wait(state))
    if state.paused:
        regions["status"] = Region("night/paused.html", state.paused_at is not None)
    elif seat in state.away:
        regions["prompt"] = Region("night/away.html")
    if not match.actor(user) - state.gone:
        regions["hand"] = Region("night/watching.html")
    return regions


def _results(
    night: NightSnapshot, match: MatchSnapshot, user: int, present: frozenset[int]
) -> Regions:
    results, open_ballot = screens.results(night, match), match.open_ballot
    verdict = screens.verdict(night, match, user)
    offer = not open_ballot and screens.is_new_guest(night, user)
    star = results.loser.user if results.loser else None
    from_game = _game_regions(match, user)
    return _waiting(night, user, ballot.wait(open_ballot) if open_ballot else None) | {
        "players": Region("night/people.html", screens.people(night, user, present, star)),
        "status": Region("results/status.html", verdict),
        "table": Region("results/places.html", results),
        "highlights": from_game.get("highlights"),
        "log": from_game["log"],
        "hand": Region("results/offer.html") if offer else None,
        "actions": Region("results/actions.html", verdict),
    }


def _game_regions(match: MatchSnapshot, user: int) -> Regions:
    view = asdict(match.game.view(match.state, match.actor(user)))
    return {name: Region(f"{match.game.key}/{name}.html", part) for name, part in view.items()}


def _waiting(night: NightSnapshot, user: int, wait: Wait | None) -> Regions:
    return {
        "timer": Region("night/timer.html", wait) if wait and wait.ends else None,
        "controls": Region("night/controls.html", screens.controls(night, user, wait)),
    }
