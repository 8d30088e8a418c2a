"""The visitor's time zone, and the page for a match that a newer release saved."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games.models.storage import NewerFormat

COOKIE = "time-zone"

_known_zones = cache(available_timezones)


class TimeZoneMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if (zone := request.COOKIES.get(COOKIE)) and zone in _known_zones():
            timezone.activate(zone)
        else:
            timezone.deactivate()


class NewerFormatMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NewerFormat):
            return render(request, "newer-format.html", {"refusal": error}, status=409)
        return None
