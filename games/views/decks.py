"""Decks and their cards."""

from django.http import Http404, HttpRequest, HttpResponse


def decks(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404


def deck(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404
