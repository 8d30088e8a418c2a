"""Telling the time as the visitor's device does. `static/js/forms.js` sets the cookie."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

COOKIE = "time-zone"

_known_zones = cache(available_timezones)


class TimeZoneMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if (zone := request.COOKIES.get(COOKIE)) and zone in _known_zones():
            timezone.activate(zone)
        else:
            timezone.deactivate()
