"""What one person has beside the table: their menu, their controls and their prize."""

from msgspec import Struct

from games.decks.faces import REMOVED, Face
from games.nights.cast import Person
from games.nights.snapshots import ClubSign, NightSnapshot
from games.rules.changes import ANYONE_RESUMES_AFTER, ANYONE_SKIPS_AFTER
from games.rules.pace import Millis, Wait
from games.rules.registry import GAMES


class Me(Struct, frozen=True):
    person: Person | None
    game: str
    night: int
    code: str
    club: ClubSign | None
    is_host: bool
    admitted: bool
    standing_in: bool
    playing: bool
    live: bool
    has_star: bool
    solo: bool
    may_close: bool
    silenced: bool


def is_solo(night: NightSnapshot, user: int) -> bool:
    """They are playing computers, with nobody else at the night."""
    match = night.match
    if not match or not match.live or user != night.host or match.operator:
        return False
    alone = all(person.user in (user, None) for person in night.people)
    return alone and any(person.level for person in match.cast.seats)


def me(night: NightSnapshot, user: int) -> Me:
    match = night.match
    live = match is not None and match.live
    playing = bool(live and match and match.actor(user) - match.state.gone)
    return Me(
        person=night.person(user),
        game=night.game,
        night=night.id,
        code=night.code,
        club=night.club_shown_to(user),
        is_host=user == night.host,
        admitted=user in night.admitted_after,
        standing_in=user == night.host != night.real_host,
        playing=playing,
        live=live,
        has_star=GAMES[night.game].has_star,
        solo=is_solo(night, user),
        may_close=user == night.creator or user == night.host == night.real_host,
        silenced=user in night.silenced,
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
        if is_solo(night, user):
            # Their Pause and Skip are in the menu, and send this form.
            return Controls(wait=wait.name)
        return Controls(
            may_pause=match.live and not match.state.pausing, skip_from=0, wait=wait.name
        )
    if wait and (wait.ends is None or wait.ends > wait.since + ANYONE_SKIPS_AFTER):
        return Controls(skip_from=wait.since + ANYONE_SKIPS_AFTER, wait=wait.name)
    return Controls()


class Prize(Struct, frozen=True):
    blank: int | None
    """The match whose blank this person has yet to write."""
    just_won: bool
    """The blank is from the match on the table."""
    written: Face | None
    """The card that they wrote for winning the match on the table."""
    signed: tuple[Face, ...]
    """Their other cards from tonight, oldest first."""
    children: bool = False


def prize(night: NightSnapshot, user: int) -> Prize:
    match = night.match
    card = match.winners_card if match and match.winner == user else None
    blank = next((earned_in for holder, earned_in in night.blanks if holder == user), None)
    signed = tuple(each for each in night.written if each.author_id == user and each != card)
    just_won = bool(match and match.id == blank)
    return Prize(blank, just_won, None if card == REMOVED else card, signed, night.children)
