"""Giving, changing and lifting nicknames."""

from secrets import SystemRandom

from django.db import transaction

from games.models import Nickname, Night
from games.rules.basics import Refused
from games.rules.nicknames import gentle_nickname, teasing_nickname
from games.rules.pace import Millis
from games.services.clock import moment
from games.services.versions import touch


def give_nickname(user: int, match: int, now: Millis) -> None:
    """Give a generated nickname to a loser who wears none."""
    text = teasing_nickname(SystemRandom())
    Nickname.objects.create(user_id=user, text=text, given_in_id=match, given_at=moment(now))
    _show_everywhere(user)


def crown(user: int, match: int, text: str, now: Millis) -> None:
    """Put the ballot's choice on the loser, unless a win elsewhere has freed them meanwhile."""
    worn = Nickname.objects.worn().filter(user=user).first()
    if not worn or worn.text == text:
        return
    if worn.given_in_id != match:
        Nickname.objects.filter(pk=worn.pk).update(ended_at=moment(now))
    Nickname.objects.update_or_create(
        given_in_id=match,
        defaults={
            "user_id": user,
            "text": text,
            "gentle": False,
            "given_at": moment(now),
            "ended_at": None,
        },
    )
    _show_everywhere(user)


@transaction.atomic
def swap_nickname(user: int) -> None:
    swappable = Nickname.objects.worn().filter(user=user, gentle=False)
    if not swappable.update(text=gentle_nickname(SystemRandom()), gentle=True):
        raise Refused("You have no nickname to swap.")
    _show_everywhere(user)


def lift_nickname(user: int | None, match: int, now: Millis) -> None:
    worn = Nickname.objects.worn().filter(user=user)
    if user and worn.update(lifted_in=match, ended_at=moment(now)):
        _show_everywhere(user)


def _show_everywhere(user: int) -> None:
    touch(Night.objects.filter(attendees__user=user))
