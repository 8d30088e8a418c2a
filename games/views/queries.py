"""Reading ids from a page's address."""

from django.http import HttpRequest

from games.ids import id_from


def id_in(request: HttpRequest, name: str) -> int | None:
    return id_from(request.GET.get(name, ""))
