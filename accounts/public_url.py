"""The site's address as another device can reach it."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

PICK_FILE = "wifi-address"
"""In the data folder, since the pick belongs to this machine and not to a night or a backup."""


def origin_for(request: HttpRequest) -> str:
    host = request.get_host()
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    domain, port = split_domain_port(host)
    if address := wifi_address() if is_loopback(domain) else _picked_address():
        host = f"{address}:{port}" if port else address
    return f"{request.scheme}://{host}"


def wifi_address() -> str | None:
    return _picked_address() or next(iter(settings.NETWORK_ADDRESSES()), None)


def pick_address(address: str) -> None:
    (settings.DATA_DIR / PICK_FILE).write_text(address, "ascii")


def _picked_address() -> str | None:
    """A pick holds only while the machine has that address."""
    with suppress(FileNotFoundError):
        address = (settings.DATA_DIR / PICK_FILE).read_text("ascii", "replace")
        if address in settings.NETWORK_ADDRESSES():
            return address
    return None


def is_from_this_machine(request: HttpRequest) -> bool:
    # A proxy or tunnel on this machine makes every visitor look local.
    if settings.BEHIND_PROXY or "X-Forwarded-For" in request.headers:
        return False
    peer = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
    return peer in ("127.0.0.1", "::1") or peer in settings.NETWORK_ADDRESSES()


def is_loopback(domain: str) -> bool:
    return domain in ("localhost", "127.0.0.1", "[::1]")
