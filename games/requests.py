"""What several pages ask of a request."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from accounts.models import User


class LoggedInRequest(HttpRequest):
    """What a view gets behind `login_required`."""

    user: User


def id_in(request: HttpRequest, name: str) -> int | None:
    return id_from(request.GET.get(name, ""))


def from_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def id_from(text: str, digits: int = 18) -> int | None:
    """None for what is no number, or too big for the database."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= digits else None
