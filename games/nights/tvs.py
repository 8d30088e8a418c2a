"""Which browsers may show a night on a TV."""

import secrets
from collections.abc import Collection, Mapping
from typing import Literal

from django.core.signing import BadSignature, Signer
from django.db import transaction

from games.models import Night, Tv, times
from games.models.times import millis, moment
from games.nights import presence, removals
from games.nights import services as nights
from games.rules.pace import Millis
from games.versions import refresh_nights

COOKIE = "tv"

Refusal = Literal["removed", "locked", "deserted", "full"]


def token_in(cookies: Mapping[str, str], night: Night) -> str | None:
    try:
        return _signer(night).unsign(cookies.get(COOKIE, ""))
    except BadSignature:
        return None


def cookie_for(cookies: Mapping[str, str], night: Night) -> str:
    return _signer(night).sign(token_in(cookies, night) or secrets.token_hex(16))


def saw_it_close(code: str, cookies: Mapping[str, str]) -> bool:
    """Only a screen that has shown a night can tell its code from a wrong one."""
    if COOKIE not in cookies or not code.isalpha():
        return False
    night = Night.objects.filter(code=code.upper()).last()
    return bool(night and night.closed_at and token_in(cookies, night))


def why_not_show(night: Night, user: int | None, cookies: Mapping[str, str]) -> Refusal | None:
    if removals.was_removed(night, user, cookies):
        return "removed"
    known = night.tvs.filter(token=token_in(cookies, night) or "")
    if known.holding_places().exists():
        return None
    if not known.exists():
        if night.locked and not _is_at(night, user):
            return "locked"
        if _is_deserted(night, user):
            return "deserted"
    return "full" if nights.is_full(night) else None


@transaction.atomic
def admit(night_id: int, user: int | None, cookies: Mapping[str, str]) -> Tv | None:
    night = Night.objects.select_for_update(no_key=True).get(pk=night_id)
    if why_not_show(night, user, cookies):
        return None
    known = _is_at(night, user)
    suspect = not known and night.attendees.filter(removed=True).exists()
    seen = {"seen_at": times.now(), **({"opened_by_id": user} if known else {})}
    tv, is_new = night.tvs.update_or_create(
        token=token_in(cookies, night) or secrets.token_hex(16),
        defaults=seen,
        create_defaults=seen | {"suspect": suspect},
    )
    if is_new:
        # Without a limit, a script that keeps no cookie would add one with each connection.
        latest = night.tvs.order_by("-seen_at").values_list("pk", flat=True)
        night.tvs.filter(pk__in=list(latest[nights.PEOPLE_AT_A_NIGHT :])).delete()
        refresh_nights(Night.objects.filter(pk=night_id))
    return tv


def hold_places(tvs: Collection[int], now: Millis) -> None:
    Tv.objects.filter(pk__in=tvs).update(seen_at=moment(now))


def _is_at(night: Night, user: int | None) -> bool:
    return bool(user) and night.attendees.filter(user=user, left=False).exists()


def _is_deserted(night: Night, user: int | None) -> bool:
    """What the last people here left on the table is not for whoever finds the code."""
    admitted = night.attendees.filter(removed=False, admitted_after__isnull=False)
    if user and admitted.filter(user=user).exists():
        return False
    here = presence.connected(millis(times.now()))
    return not here.filter(night=night, admitted_after__isnull=False).exists()


def _signer(night: Night) -> Signer:
    return Signer(salt=f"games.tv.{night.pk}")
