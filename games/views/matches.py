"""A match's story."""

from django.http import Http404, HttpRequest, HttpResponse


def match(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404
