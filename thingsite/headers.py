"""The headers that tell a browser what a page may load and do. The settings hold the policy."""

from contextlib import suppress

from csp.constants import HEADER
from csp.middleware import CSPMiddleware, PolicyParts
from csp.utils import build_policy
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase

RESTRICTIONS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "X-Content-Type-Options": "nosniff",
}


class PolicyMiddleware(CSPMiddleware):
    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        with suppress(DisallowedHost):
            # Before Safari 15.4, 'self' left out sockets. A policy can't name an IPv6 address.
            if not (host := request.get_host()).startswith("["):
                parts.update = {"connect-src": [f"ws://{host}", f"wss://{host}"]}
        return parts

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        for name, value in RESTRICTIONS.items():
            response[name] = value
        return super().process_response(request, response)


def policy_headers() -> dict[str, str]:
    """For an answer that passes through no middleware."""
    return RESTRICTIONS | {HEADER: build_policy()}
