"""Importing and exporting a deck."""

from django.http import Http404, HttpRequest, HttpResponse


def import_cards(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404


def export(request: HttpRequest, **kwargs: object) -> HttpResponse:
    raise Http404
