"""Keeping an https public address to https, while localhost and Wi-Fi work over plain http."""

from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.utils.deprecation import MiddlewareMixin


class HttpsMiddleware(MiddlewareMixin):
    def __init__(self, get_response: Any) -> None:
        if not settings.PUBLIC_URL.startswith("https://"):
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Without a proxy's word for it, https looks like http here, and would be sent in circles.
        plain = settings.BEHIND_PROXY and request.headers.get("X-Forwarded-Proto") == "http"
        if plain and _is_for_public_address(request):
            return HttpResponsePermanentRedirect(settings.PUBLIC_URL + request.get_full_path())
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A browser drops a secure cookie that comes over plain http, and then can't log in.
        for cookie in response.cookies.values():
            cookie["secure"] = request.is_secure() or _is_for_public_address(request)
        return response


def _is_for_public_address(request: HttpRequest) -> bool:
    asked = f"https://{request.headers.get('Host', '').lower()}"
    return asked.removesuffix(":443") == settings.PUBLIC_URL.removesuffix(":443")
