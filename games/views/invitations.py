"""A night's link and QR code, at an address that a phone can reach."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from accounts.origins import is_loopback, origin_for
from games.models import Night


@dataclass(frozen=True)
class Invitation:
    origin: str
    path: str

    @property
    def link(self) -> str:
        return self.origin + self.path

    @property
    def host(self) -> str:
        return self.origin.partition("://")[2]

    @property
    def this_computer_only(self) -> bool:
        return is_loopback(split_domain_port(self.host)[0])

    @property
    def this_wifi_only(self) -> bool:
        domain, _ = split_domain_port(self.host)
        with suppress(ValueError):
            return ip_address(domain.strip("[]")).is_private
        return domain.endswith(".local") or "." not in domain

    @property
    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.link)
        return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", lineclass=None))


def invitation_to(night: Night, request: HttpRequest) -> Invitation:
    return Invitation(origin_for(request), night.get_absolute_url())
