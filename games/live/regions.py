"""Which template fills each region of a night's page for one person, and with what."""

from collections.abc import Hashable

from msgspec import Struct
from msgspec.structs import asdict

from games.live.computers import opponent_at
from games.live.screens import ending, host_panel, lobby, personal, roster, talking, watching
from games.live.screens.laughs import LaughCount, laugh_counts
from games.nights import laughs
from games.nights.snapshots import Lobby, MatchSnapshot, NightSnapshot
from games.opponents.scores import NO_SCORES, Scores
from games.rules import ballot
from games.rules.basics import Actor
from games.rules.pace import Wait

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
    "composer",
    "reacting",
    "prize",
    "hand",
    "actions",
    # The host's panel. A page that stays open through an upgrade knows regions by these ids.
    "desk",
)


class Region(Struct, frozen=True, cache_hash=True):
    template: str
    view: Hashable = None
    laughs: tuple[LaughCount, ...] = ()


Regions = dict[str, Region | None]


class Frame:
    """A night at one moment, with what all its pages have in common worked out once."""

    def __init__(
        self, night: NightSnapshot, present: frozenset[int], scores: Scores = NO_SCORES
    ) -> None:
        self.night, self.present, self.scores = night, present, scores
        self.wait = _wait_of(night.match) if night.match else None
        self.timer = Region("live/timer.jinja", self.wait) if self.wait and self.wait.ends else None
        self.setting: Hashable = night.reload_version, present
        if match := night.match:
            self._last: Regions = {}
            self._on_show = laughs.on_show(match)
            self._viewer = match.game.viewer(match.state)
            self.setting = self.setting, match.game.why_not_deal_in(match.state)
            self.setting = self.setting, len(match.state.still_in)

    def laughs_for(self, user: int | None) -> tuple[LaughCount, ...]:
        return laugh_counts(self.night, self._on_show, user)

    def game_regions(self, actor: Actor, user: int | None = None) -> Regions:
        match = self.night.require_match()
        key, view = match.game.key, asdict(self._viewer(actor))
        for name, each in view.items():
            # What everyone sees alike stays one region, which is hashed once.
            if not (region := self._last.get(name)) or region.view is not each:
                self._last[name] = Region(f"{key}/{name}.jinja", each)
        regions = self._last.copy()
        if self._on_show:
            regions["table"] = Region(f"{key}/table.jinja", view["table"], self.laughs_for(user))
        if match.live and match.state.paused:
            regions["status"] = Region("live/paused.jinja", match.state.paused_at is not None)
        return regions


def margins_for(frame: Frame, user: int) -> Regions:
    """The regions around the table, which stay as they are for as long as `frame.setting` does."""
    night, present, is_host = frame.night, frame.present, user == frame.night.host
    talks = user in night.admitted_after
    composer, buttons = talking.composer(night, user), talking.reaction_buttons(night, user)
    return {
        "composer": Region("live/talk/composer.jinja", composer) if talks else None,
        "reacting": Region("live/talk/reacting.jinja", buttons) if talks else None,
        "me": Region("live/me.jinja", personal.me(night, user)),
        "prize": Region("live/prize.jinja", personal.prize(night, user)),
        "door": Region("live/host/door.jinja", host_panel.door(night, present, user))
        if is_host or user in night.confirmers
        else None,
        "desk": Region("live/host/panel.jinja", host_panel.host_panel(night, present))
        if is_host
        else None,
    }


def regions_for(frame: Frame, user: int) -> Regions:
    """Those that have something in them, the margins aside."""
    night, wait = frame.night, frame.wait
    if user not in night.admitted_after:
        return _doorstep(frame)
    controls = Region("live/host/opener.jinja") if user == night.host else None
    if night.lobby:
        return {"controls": controls, **_lobby(night, night.lobby, user, frame.present)}
    match = night.require_match()
    if wait or match.live:
        controls = Region("live/controls.jinja", personal.controls(night, user, wait))
    regions = (_table if match.live else _results)(frame, match, user)
    return {"controls": controls, "timer": frame.timer, **regions}


def _wait_of(match: MatchSnapshot) -> Wait | None:
    if match.live:
        return None if match.state.paused else match.game.wait(match.state)
    return ballot.wait(match.open_ballot) if match.open_ballot else None


def _doorstep(frame: Frame) -> Regions:
    """Someone who has only the code is shown nothing that the last people here left behind."""
    admitted = frame.night.admitted_after
    waiting = (each for each in frame.night.people if each.user and each.user not in admitted)
    entries = (roster.RosterEntry(p, offline=p.user not in frame.present) for p in waiting)
    return {
        "players": Region("live/people.jinja", tuple(entries)),
        "status": Region("live/deserted.jinja"),
    }


def _lobby(night: NightSnapshot, choices: Lobby, user: int, present: frozenset[int]) -> Regions:
    start = lobby.start(night, choices, user)
    people = roster.people(night, present, clearing=user == night.host)
    return {
        "players": Region("live/lobby/arrivals.jinja", people),
        "status": Region("live/lobby/status.jinja", start),
        "table": Region("live/lobby/options.jinja", lobby.options(night, choices, user)),
        "actions": Region("live/lobby/start.jinja", start),
    }


def _table(frame: Frame, match: MatchSnapshot, user: int) -> Regions:
    night, game, state, actor = frame.night, match.game, match.state, match.actor(user)
    regions = frame.game_regions(actor, user)
    if not actor - state.gone:
        regions["hand"] = Region("live/watching.jinja", watching.watching(night, match, user))
        if not state.paused and (poll := game.poll(state)):
            asked = watching.poll_view(night, poll, user)
            regions["prompt"] = Region(f"{game.key}/poll.jinja", asked)
            if asked.vote is None:
                regions["status"] = Region(f"{game.key}/poll-status.jinja", asked.decides)
    elif actor & state.away and not state.paused:
        regions["prompt"] = Region("live/away.jinja")
    elif match.coached and not state.paused:
        [seat] = actor
        coach = opponent_at(match, seat, frame.scores)
        hint = coach.hint(game.view(state, actor), game.shown(state, seat))
        regions["hint"] = Region(f"{game.key}/hint.jinja", hint) if hint else None
    return regions


def _results(frame: Frame, match: MatchSnapshot, user: int) -> Regions:
    night, present = frame.night, frame.present
    verdict = ending.verdict(night, match, user)
    offer = not match.open_ballot and ending.is_new_guest(night, user)
    results = ending.results(night, match, user)
    from_game = frame.game_regions(match.actor(user)) if results.has_story else {}
    return {
        "players": Region("live/people.jinja", roster.people(night, present)),
        "status": Region("live/results/status.jinja", verdict),
        "table": Region("live/results/places.jinja", results, frame.laughs_for(user)),
        "highlights": from_game.get("highlights"),
        "log": from_game.get("log"),
        "hand": Region("live/results/offer.jinja") if offer else None,
        "actions": Region("live/results/actions.jinja", verdict),
    }
