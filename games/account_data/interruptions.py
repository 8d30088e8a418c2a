"""What a browser must be told before it goes anywhere else: of a ban, or of a second browser."""

from contextlib import suppress
from typing import Any

from django.contrib.auth import SESSION_KEY, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from games.live.outages import DATABASE_DOWN
from games.models import Night
from games.models.times import millis
from games.nights import returning_guests
from games.nights.views import mark_removed
from games.requests import LoggedInRequest

OPEN_TO_THE_BANNED = {"login", "admin:login", "forgotten-password", "new-password"}
"""Someone else may share a banned player's browser."""


class InterruptionMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        # The view will fail too, and only a view's failure gets the page that explains an outage.
        with suppress(*DATABASE_DOWN):
            return _interruption(request)
        return None


def _interruption(request: HttpRequest) -> HttpResponse | None:
    assert request.resolver_match
    route, user = request.resolver_match.view_name, request.user
    if user.is_authenticated:
        if route != "new-browser" and returning_guests.unseen_return(user, request.session):
            return redirect_to_login(request.get_full_path(), "new-browser")
    elif route not in OPEN_TO_THE_BANNED and (banned := _banned_user(request)):
        return _tell_of_ban(request, banned)
    return None


def _banned_user(request: HttpRequest) -> User | None:
    """Django takes them for a stranger, but leaves their id in the session."""
    pk = request.session.get(SESSION_KEY)
    return User.objects.filter(pk=pk, is_active=False).first() if pk else None


def _tell_of_ban(request: HttpRequest, user: User) -> HttpResponse:
    response = render(request, "account_data/banned.html", status=403)
    for night in Night.objects.open().filter(attendees__user=user):
        mark_removed(response, night, user.pk)
    return response


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_browser(request: LoggedInRequest) -> HttpResponse:
    returned = returning_guests.unseen_return(request.user, request.session)
    if returned and returned.returned_at:
        if request.method != "POST":
            return render(request, "account_data/new-browser.html", {"returned": returned})
        request.session[returning_guests.RETURN_SEEN] = millis(returned.returned_at)
        if "disown" in request.POST:
            returning_guests.log_out_other_browsers(request.user)
            update_session_auth_hash(request, request.user)
            return render(request, "account_data/new-browser.html", {"onward": _onward(request)})
    return redirect(_onward(request))


def _onward(request: HttpRequest) -> str:
    onward = request.GET.get("next", "")
    is_ours = onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None)
    return onward if is_ours else reverse("home")
