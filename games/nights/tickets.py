"""Who may hold a socket at a night, and for how long."""

from collections.abc import Collection, Mapping

from django.contrib.sessions.models import Session
from msgspec import Struct

from accounts.models import User
from games.models import Attendee, Night, times
from games.nights import tvs
from games.nights.services import find_night


class Ticket(Struct, frozen=True):
    """What a socket was let in on. A TV's has no user."""

    night: int
    user: int | None = None
    attendee: int | None = None
    session: str | None = None
    password: str | None = None
    """The hash, since a new password ends every other log-in."""
    tv: int | None = None


def ticket_for_person(code: str, user: User, session: str | None) -> Ticket | None:
    attendee = Attendee.objects.filter(night=_find(code), user=user.pk, left=False).first()
    if not attendee:
        return None
    return Ticket(attendee.night_id, user.pk, attendee.pk, session, user.password)


def ticket_for_tv(code: str, user: int | None, cookies: Mapping[str, str]) -> Ticket | None:
    night = _find(code)
    tv = tvs.admit(night.pk, user, cookies) if night else None
    return Ticket(tv.night_id, tv=tv.pk) if tv else None


def lapsed(tickets: Collection[Ticket]) -> set[Ticket]:
    """Those whose log-in has ended, or whose user has been banned."""
    held = [ticket for ticket in tickets if ticket.user]
    sessions = Session.objects.filter(pk__in=[ticket.session for ticket in held])
    live = set(sessions.filter(expire_date__gt=times.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in=filter(None, (t.user for t in held)), is_active=True)
    passwords = set(users.values_list("pk", "password"))
    return {t for t in held if t.session not in live or (t.user, t.password) not in passwords}


def _find(code: str) -> Night | None:
    # A tab that wakes days later must find its night closed, as a new visitor would.
    return find_night(code, times.now())
