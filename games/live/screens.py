"""Views of the parts of a night that belong to no game: the lobby, the controls, the results."""

from msgspec import Struct

from games.rules import ballot
from games.rules.ballot import BallotView
from games.rules.basics import MAX_SEATS, Option, Place
from games.rules.changes import ANYONE_RESUMES_AFTER, ANYONE_SKIPS_AFTER
from games.rules.game import AnyGame
from games.rules.pace import Millis, Wait
from games.rules.registry import GAMES
from games.services.snapshots import Face, Lobby, MatchSnapshot, NightSnapshot, Person, Tally


class Me(Struct, frozen=True):
    person: Person | None
    game: str
    may_leave: bool
    may_end_game: bool


def me(night: NightSnapshot, user: int) -> Me:
    live = night.match is not None and night.match.live
    return Me(
        night.person(user), night.game, user != night.host, may_end_game=live and user == night.host
    )


class RosterEntry(Struct, frozen=True):
    person: Person
    host: bool = False
    star: bool = False
    offline: bool = False
    watching: bool = False
    may_clear: bool = False


def people(
    night: NightSnapshot, user: int, present: frozenset[int], star: int | None
) -> tuple[RosterEntry, ...]:
    clearing = night.lobby is not None and user == night.host
    if (typed_in := _screen_players(night)) is not None:
        return tuple(RosterEntry(person, may_clear=clearing) for person in typed_in)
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


def _screen_players(night: NightSnapshot) -> tuple[Person, ...] | None:
    if night.lobby:
        return night.lobby.screen_players
    match = night.require_match()
    return match.cast.seats if match.operator else None


class ScoreSheet(Struct, frozen=True):
    """Tonight's results in the game that is on the table."""

    record: tuple[tuple[str, str], ...]
    tallies: tuple[Tally, ...]


def score_sheet(night: NightSnapshot) -> ScoreSheet:
    return ScoreSheet(GAMES[night.game].record, night.tallies)


class GameChoice(Struct, frozen=True):
    key: str
    title: str
    blurb: str


class Options(Struct, frozen=True):
    lobby: Lobby
    game: str
    games: tuple[GameChoice, ...]
    may_choose: bool
    offered: tuple[Option, ...]
    uses_things: bool
    one_screen: bool
    alone: bool
    score_sheet: ScoreSheet


def options(night: NightSnapshot, lobby: Lobby, user: int) -> Options:
    games = tuple(GameChoice(game.key, game.title, game.blurb) for game in GAMES.values())
    return Options(
        lobby=lobby,
        game=night.game,
        games=games,
        may_choose=user == night.host,
        offered=GAMES[night.game].offered(lobby.options),
        uses_things=GAMES[night.game].uses_things,
        one_screen=lobby.screen_players is not None,
        alone=len(night.people) == 1,
        score_sheet=score_sheet(night),
    )


class Start(Struct, frozen=True):
    host: Person | None
    is_host: bool
    one_screen: bool
    watching: bool
    objection: str | None
    advice: str | None


def start(night: NightSnapshot, lobby: Lobby, user: int) -> Start:
    game: type[AnyGame] = GAMES[night.game]
    seats = len(night.next_players)
    return Start(
        host=night.person(night.host),
        is_host=user == night.host,
        one_screen=lobby.screen_players is not None,
        watching=night.person(user) not in night.next_players,
        objection=game.objection(seats, lobby.cards, game.in_force(lobby.options)),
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
    game: str
    winners: tuple[Person, ...]
    places: tuple[Place, ...]
    loser: Person | None
    crowned: bool
    card: Face | None
    writer: Person | None
    score_sheet: ScoreSheet


def results(night: NightSnapshot, match: MatchSnapshot) -> Results:
    result, seats = match.state.result, match.cast.seats
    writer = None if match.winner is None else match.seat_of(match.winner)
    return Results(
        game=night.game,
        winners=tuple(seats[seat] for seat in result.firsts),
        places=result.places,
        loser=None if result.loser is None else seats[result.loser],
        crowned=not match.open_ballot,
        card=match.winners_card,
        writer=None if writer is None else seats[writer],
        score_sheet=score_sheet(night),
    )


class Verdict(Struct, frozen=True):
    abandoned: bool
    winners: tuple[int, ...]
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
        winners=result.firsts,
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
