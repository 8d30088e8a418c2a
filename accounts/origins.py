"""The site's address as another device can reach it."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def origin_for(request: HttpRequest) -> str:
    host = request.get_host()
    domain, port = split_domain_port(host)
    if is_loopback(domain) and settings.WIFI_ADDRESS:
        host = f"{settings.WIFI_ADDRESS}:{port}" if port else settings.WIFI_ADDRESS
    return settings.PUBLIC_URL or f"{request.scheme}://{host}"


def is_loopback(domain: str) -> bool:
    return domain in ("localhost", "127.0.0.1", "[::1]")
