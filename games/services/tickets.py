"""Who may hold a socket at a night, and for how long."""

from collections.abc import Collection

from django.contrib.sessions.models import Session
from django.core.signing import Signer
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from msgspec import Struct

from accounts.models import User
from games.models import Attendee, Night, times
from games.services.nights import find_night

TV_COOKIE = "tv"


class Ticket(Struct, frozen=True):
    """What a socket was let in on. A TV's has nothing but the night."""

    night: int
    user: int | None = None
    attendee: int | None = None
    session: str | None = None
    password: str | None = None
    """The hash, since a new password ends every other log-in."""


def ticket_for_person(code: str, user: User, session: str | None) -> Ticket | None:
    attendee = Attendee.objects.filter(night=_find(code), user=user.pk, left=False).first()
    if not attendee:
        return None
    return Ticket(attendee.night_id, user.pk, attendee.pk, session, user.password)


def ticket_for_tv(code: str, user: int | None, stub: str) -> Ticket | None:
    night = _find(code)
    return Ticket(night.pk) if night and admits_tv(night, user, stub) else None


def admits_tv(night: Night, user: int | None, stub: str) -> bool:
    """A locked night is shown to its own people, and to a TV that was showing it before."""
    if not night.locked or constant_time_compare(stub, tv_stub(night)):
        return True
    return bool(user) and night.attendees.filter(user=user, left=False).exists()


def tv_stub(night: Night) -> str:
    """What a TV keeps in a cookie, to show that it was let in."""
    return Signer(salt="games.tv").signature(str(night.pk))


def lapsed(tickets: Collection[Ticket]) -> set[Ticket]:
    """Those whose log-in has ended, or whose user has been banned."""
    held = [ticket for ticket in tickets if ticket.user]
    sessions = Session.objects.filter(pk__in=[ticket.session for ticket in held])
    live = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in=[ticket.user for ticket in held], is_active=True)
    passwords = set(users.values_list("pk", "password"))
    return {t for t in held if t.session not in live or (t.user, t.password) not in passwords}


def _find(code: str) -> Night | None:
    # A tab that wakes days later must find its night closed, as a new visitor would.
    return find_night(code, times.now())
