"""The one error for which Django has no template, and sends an empty page."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin


class NotAllowedMiddleware(MiddlewareMixin):
    """A person meets a 405 by opening a button's address, as after logging in to press it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 405:
            response.content = render_to_string("405.html")
        return response
