"""The page that stands in for any other that needs a match which a newer release saved."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.models.storage import NewerFormat


class NewerFormatMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NewerFormat):
            return render(request, "pages/newer-format.html", {"refusal": error}, status=409)
        return None
