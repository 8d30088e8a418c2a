"""What several pages ask of a request."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from accounts.models import User
from games.ids import id_from


class LoggedInRequest(HttpRequest):
    """What a view gets behind `login_required`."""

    user: User


def id_in(request: HttpRequest, name: str) -> int | None:
    return id_from(request.GET.get(name, ""))


def from_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))
