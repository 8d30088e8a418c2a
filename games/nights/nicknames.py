"""Giving, changing and lifting nicknames."""

from secrets import SystemRandom

from django.db import transaction

from games.errors import Refused
from games.models import Attendee, Match, Nickname, Night
from games.models.times import moment
from games.nights.cast import Person
from games.nights.snapshots import MatchSnapshot
from games.rules.nicknames import gentle_nickname, teasing_nickname
from games.rules.pace import Millis
from games.versions import refresh_nights


def _worn(user: int, practice: bool) -> Nickname | None:
    return Nickname.objects.worn().filter(user=user, practice=practice).first()


def give_nickname(loser: Person, match: MatchSnapshot, now: Millis) -> str | None:
    """Give a generated nickname to a loser who wears none, or else return the one they wear."""
    text, practice = teasing_nickname(SystemRandom()), match.game.setup.practice
    if not loser.user:
        if not loser.nickname:
            _name_computer(loser, text)
        return loser.nickname
    if worn := _worn(loser.user, practice):
        return worn.text
    Nickname.objects.create(
        user_id=loser.user,
        text=text,
        generated=text,
        practice=practice,
        given_in_id=match.id,
        given_at=moment(now),
        since=Match.objects.values_list("ended_at", flat=True).get(pk=match.id) or moment(now),
    )
    _show_everywhere(loser.user)
    return None


def crown(loser: Person, match: MatchSnapshot, text: str, now: Millis) -> None:
    """Put the ballot's choice on the loser, unless a win elsewhere has freed them meanwhile."""
    if match.voided:
        return
    if not loser.user:
        _name_computer(loser, text)
        return
    practice = match.game.setup.practice
    worn = _worn(loser.user, practice)
    if not worn or worn.text == text:
        return
    if worn.given_in_id != match.id:
        Nickname.objects.filter(pk=worn.pk).update(ended_at=moment(now))
    Nickname.objects.update_or_create(
        given_in_id=match.id,
        defaults={
            "user_id": loser.user,
            "text": text,
            "generated": worn.generated,
            "public": False,
            "gentle": False,
            "practice": practice,
            "given_at": moment(now),
            "since": worn.since,
            "ended_at": None,
        },
    )
    _show_everywhere(loser.user)


@transaction.atomic
def swap_nickname(user: int, *, practice: bool = False) -> None:
    # First, because a game that ends locks its night before the nickname.
    _show_everywhere(user)
    swappable = Nickname.objects.worn().filter(user=user, practice=practice, gentle=False)
    if not swappable.update(text=gentle_nickname(SystemRandom()), gentle=True):
        raise Refused("You have no nickname to swap.")


@transaction.atomic
def wear_in_public(user: int, text: str, public: bool) -> None:
    """`text` is what its wearer was looking at, which a ballot may since have replaced."""
    _show_everywhere(user)
    worn = Nickname.objects.worn().filter(user=user, practice=False, text=text)
    if not worn.update(public=public):
        raise Refused("You no longer wear that nickname.")


def replace_struck(wearer: Person, night: int, text: str) -> None:
    """Put `text` in place of the wearer's nickname, if that was given at this night."""
    given = Nickname.objects.worn().filter(given_in__night=night, text=wearer.nickname)
    if not wearer.user:
        _name_computer(wearer, text)
    elif given.filter(user=wearer.user).update(text=text, gentle=True):
        _show_everywhere(wearer.user)


def lift_nickname(user: int | None, match: MatchSnapshot, now: Millis) -> None:
    if not user or not Nickname.objects.worn().filter(user=user).exists():
        return
    worn = Nickname.objects.worn().filter(user=user)
    if match.game.setup.practice:
        worn = worn.filter(practice=True)
    if worn.update(lifted_in=match.id, ended_at=moment(now)):
        _show_everywhere(user)


def _name_computer(computer: Person, text: str) -> None:
    assert computer.attendee
    Attendee.objects.filter(pk=computer.attendee).update(nickname=text)
    refresh_nights(Night.objects.filter(attendees=computer.attendee))


def _show_everywhere(user: int) -> None:
    refresh_nights(Night.objects.filter(attendees__user=user))
