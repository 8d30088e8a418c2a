"""Finding a new socket's ticket, in one visit to the database."""

from collections.abc import Mapping
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from accounts.models import User
from accounts.sessions import session_key_in
from games.nights import code_throttle, returning_guests, tickets
from games.requests import id_from

Scope = Mapping[str, Any]


def person_ticket(scope: Scope, code: str) -> tickets.Ticket | None:
    user, session = _log_in(scope)
    # A page that is sent away loads again, which tells a guest of their second browser.
    known = isinstance(user, User) and not returning_guests.unseen_return(user, session)
    if known and (ticket := tickets.ticket_for_person(code, user, session.session_key)):
        return ticket
    # Right or wrong, a stranger's code gets the same answer, so this only counts it.
    code_throttle.socket_may_try(code, {**scope, "user": user})
    return None


def tv_ticket(scope: Scope, code: str) -> tickets.Ticket | None:
    user, session = _log_in(scope)
    if code_throttle.socket_may_try(code, {**scope, "user": user}):
        # A banned user is a stranger to Django, but their id stays in the session.
        viewer = id_from(session.get(auth.SESSION_KEY, ""))
        return tickets.ticket_for_tv(code, viewer, scope["cookies"])
    return None


def _log_in(scope: Scope) -> tuple[Any, SessionBase]:
    """Channels' own middleware makes a visit of its own, and then looks at every message sent."""
    request = HttpRequest()
    request.session = SessionStore(session_key_in(scope["cookies"]))
    return auth.get_user(request), request.session
