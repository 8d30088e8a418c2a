"""Recognizing a removed or banned player's browser, even after a log-out."""

from collections.abc import Mapping
from contextlib import suppress

from django.core.signing import BadSignature, Signer
from django.db.models import Q

from games.models import Night


def cookie_for(night: Night, user: int) -> tuple[str, str]:
    """Its name and its value."""
    return _name(night), _signer(night).sign(str(user))


def was_removed(night: Night, user: int | None, cookies: Mapping[str, str]) -> bool:
    users = [user] if user else []
    with suppress(BadSignature):
        users.append(int(_signer(night).unsign(cookies.get(_name(night), ""))))
    return night.attendees.filter(
        Q(removed=True) | Q(user__is_active=False), user__in=users
    ).exists()


def _name(night: Night) -> str:
    return f"removed-{night.code}"


def _signer(night: Night) -> Signer:
    return Signer(salt=f"games.removed.{night.pk}")
