"""The wait after too many wrong passwords. django-axes counts them, and calls on these."""

from typing import Any

from axes.helpers import get_client_username
from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.addresses import address_of
from accounts.rates import TooMany
from accounts.text import fold

Credentials = dict[str, Any] | None


def folded_username(request: HttpRequest, credentials: Credentials) -> str:
    return fold((credentials or {}).get("username") or "")


def mark_lockout(
    request: HttpRequest, page: HttpResponse, credentials: Credentials
) -> HttpResponse:
    """The page is the form that was sent, which has already said why."""
    return _lockout(request, credentials).mark(page)


def why_locked_out(request: Any) -> ValidationError | None:
    """Ask this once a password has been refused."""
    if not getattr(request, "axes_locked_out", False):
        return None
    return ValidationError(str(_lockout(request, request.axes_credentials)))


def confirm_password(request: HttpRequest, password: str) -> None:
    """Check the logged-in user's password. A wrong one counts as it does at the log-in page."""
    if not authenticate(request, username=request.user.get_username(), password=password):
        raise why_locked_out(request) or ValidationError("That isn't your password. Try again.")


def forgive(username: str) -> None:
    AccessAttempt.objects.filter(username=fold(username)).delete()


def _lockout(request: HttpRequest, credentials: Credentials) -> TooMany:
    now, username = timezone.now(), get_client_username(request, credentials)
    tries = AccessAttempt.objects.filter(username=username, ip_address=address_of(request))
    latest = tries.aggregate(at=Max("attempt_time", default=now))["at"]
    return TooMany("That's too many wrong passwords.", latest + settings.AXES_COOLOFF_TIME - now)
