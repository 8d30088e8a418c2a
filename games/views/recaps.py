"""A night's recap."""

from django.http import Http404, HttpRequest, HttpResponse


def recap(request: HttpRequest, pk: int) -> HttpResponse:
    raise Http404
