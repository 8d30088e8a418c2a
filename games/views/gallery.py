"""The winners' gallery."""

from django.http import Http404, HttpRequest, HttpResponse


def cards(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404
