"""The limit on wrong night codes, which keeps strangers from finding a night by trying them all."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from msgspec import Struct

from accounts.client_ip import address_of_socket
from accounts.models import Reach
from accounts.rates import RateLimited
from games.models import Night, times
from games.models.reach import reach_of
from games.nights.services import find_night, last_attended
from games.nights.tvs import token_in
from games.rate_limits import WRONG_CODES


class Visitor(Struct, frozen=True):
    """Where a code comes from, and whatever may show that it is no guess."""

    address: str
    user: int | None = None
    cookies: Mapping[str, str] = {}
    return_request: int | None = None
    reach: Reach | None = None


def try_code(code: str, visitor: Visitor, now: datetime) -> None:
    """Count a wrong code. Past the limit, raise `RateLimited` for a stranger's right one too."""
    if last_attended(code, visitor.user, visitor.reach):
        return
    if not (night := find_night(code, now)):
        WRONG_CODES.spend(visitor.address, now)
    elif not _was_let_in(night, visitor):
        WRONG_CODES.check(visitor.address, now)


def socket_may_try(code: str, scope: Mapping[str, Any]) -> bool:
    user = scope["user"]
    visitor = Visitor(address_of_socket(scope), user.pk, scope["cookies"], reach=reach_of(user))
    try:
        try_code(code, visitor, times.now())
    except RateLimited:
        return False
    return True


def _was_let_in(night: Night, visitor: Visitor) -> bool:
    if token_in(visitor.cookies, night):
        return True
    return (
        visitor.return_request is not None
        and night.return_requests.filter(pk=visitor.return_request).exists()
    )
