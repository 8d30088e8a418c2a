"""Finding a new socket's ticket, in one visit to the database."""

from collections.abc import Mapping
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from accounts.models import User
from accounts.sessions import session_key_in
from games.services import guesses, tickets

Scope = Mapping[str, Any]


def person_ticket(scope: Scope, code: str) -> tickets.Ticket | None:
    user, session = _log_in(scope)
    if isinstance(user, User) and (ticket := tickets.ticket_for_person(code, user, session)):
        return ticket
    # Right or wrong, a stranger's code gets the same answer, so this only counts it.
    guesses.socket_may_try(code, {**scope, "user": user})
    return None


def tv_ticket(scope: Scope, code: str) -> tickets.Ticket | None:
    user, _ = _log_in(scope)
    if guesses.socket_may_try(code, {**scope, "user": user}):
        return tickets.ticket_for_tv(code, user.pk, scope["cookies"].get(tickets.TV_COOKIE, ""))
    return None


def _log_in(scope: Scope) -> tuple[Any, str | None]:
    """Channels' own middleware makes a visit of its own, and then looks at every message sent."""
    request = HttpRequest()
    request.session = SessionStore(session_key_in(scope["cookies"]))
    return auth.get_user(request), request.session.session_key
