"""Views of the parts of a night that belong to no game: the lobby, the controls, the results."""

from msgspec import Struct

from games.rules import ballot
from games.rules.ballot import BallotView
from games.rules.basics import MAX_SEATS, Place
from games.rules.changes import ANYONE_RESUMES_AFTER, ANYONE_SKIPS_AFTER
from games.rules.game import AnyGame
from games.rules.pace import Millis, Wait
from games.rules.registry import GAMES
from games.services.snapshots import Face, Lobby, MatchSnapshot, NightSnapshot, Person, Tally


class Me(Struct, frozen=True):
    person: Person | None
    may_leave: bool
    may_end_game: bool


def me(night: NightSnapshot, user: int) -> Me:
    live = night.match is not None and night.match.live
    return Me(night.person(user), user != night.host, may_end_game=live and user == night.host)


class RosterEntry(Struct, frozen=True):
    person: Person
    host: bool
    star: bool
    offline: bool
    watching: bool
    may_clear: bool


def people(
    night: NightSnapshot, user: int, present: frozenset[int], star: int | None
) -> tuple[RosterEntry, ...]:
    clearing = night.lobby is not None and user == night.host
    return tuple(
        RosterEntry(
            person,
            host=person.user == night.host,
            star=person.user == star,
            offline=person.user not in present,
            watching=position >= MAX_SEATS,
            may_clear=clearing and person.user not in present,
        )
        for position, person in enumerate(night.people)
    )


class GameChoice(Struct, frozen=True):
    key: str
    title: str
    blurb: str


class Options(Struct, frozen=True):
    lobby: Lobby
    game: str
    games: tuple[GameChoice, ...]
    may_choose: bool
    alone: bool
    tallies: tuple[Tally, ...]


def options(night: NightSnapshot, lobby: Lobby, user: int) -> Options:
    games = tuple(GameChoice(game.key, game.title, game.blurb) for game in GAMES.values())
    return Options(
        lobby, night.game, games, user == night.host, len(night.people) == 1, night.tallies
    )


class Start(Struct, frozen=True):
    host: Person | None
    is_host: bool
    watching: bool
    objection: str | None
    advice: str | None


def start(night: NightSnapshot, lobby: Lobby, user: int) -> Start:
    game: type[AnyGame] = GAMES[night.game]
    seats = len(night.next_players)
    return Start(
        host=night.person(night.host),
        is_host=user == night.host,
        watching=night.person(user) not in night.next_players,
        objection=game.objection(seats, lobby.cards),
        advice=game.advice(seats),
    )


class Controls(Struct, frozen=True):
    """Each `from` is the moment at which the control becomes this person's, or None if never."""

    may_pause: bool = False
    resume_from: Millis | None = None
    skip_from: Millis | None = None
    wait: str = ""


def controls(night: NightSnapshot, user: int, wait: Wait | None) -> Controls:
    match, is_host = night.require_match(), user == night.host
    if match.live and match.state.paused_at is not None:
        return Controls(resume_from=0 if is_host else match.state.paused_at + ANYONE_RESUMES_AFTER)
    if wait and is_host:
        return Controls(may_pause=match.live, skip_from=0, wait=wait.name)
    if wait and (wait.ends is None or wait.ends > wait.since + ANYONE_SKIPS_AFTER):
        return Controls(skip_from=wait.since + ANYONE_SKIPS_AFTER, wait=wait.name)
    return Controls()


class Prize(Struct, frozen=True):
    blank: int | None
    """The match whose blank this person has yet to write."""
    written: bool


def prize(night: NightSnapshot, user: int) -> Prize:
    match = night.match
    return Prize(
        blank=next((earned_in for holder, earned_in in night.blanks if holder == user), None),
        written=bool(match and match.live and match.winners_card and match.winner == user),
    )


class Results(Struct, frozen=True):
    places: tuple[Place, ...]
    loser: Person | None
    crowned: bool
    card: Face | None
    writer: Person | None
    tallies: tuple[Tally, ...]


def results(night: NightSnapshot, match: MatchSnapshot) -> Results:
    result, seats = match.state.result, match.cast.seats
    writer = None if match.winner is None else match.seat_of(match.winner)
    return Results(
        places=result.places,
        loser=None if result.loser is None else seats[result.loser],
        crowned=not match.open_ballot,
        card=match.winners_card,
        writer=None if writer is None else seats[writer],
        tallies=night.tallies,
    )


class Verdict(Struct, frozen=True):
    abandoned: bool
    loser: int | None
    is_loser: bool
    ballot: BallotView | None
    may_swap: bool
    host: Person | None
    is_host: bool


def verdict(night: NightSnapshot, match: MatchSnapshot, user: int) -> Verdict:
    result, seat, open_ballot = match.state.result, match.seat_of(user), match.open_ballot
    is_loser = seat is not None and seat == result.loser
    return Verdict(
        abandoned=result.abandoned,
        loser=result.loser,
        is_loser=is_loser,
        ballot=ballot.view(open_ballot, seat) if open_ballot else None,
        may_swap=is_loser and not open_ballot and match.may_swap,
        host=night.person(night.host),
        is_host=user == night.host,
    )


def is_new_guest(night: NightSnapshot, user: int) -> bool:
    """A guest is offered an account once a night, after their first game."""
    return any(
        tally.person.user == user and tally.person.guest and tally.games == 1
        for tally in night.tallies
    )
