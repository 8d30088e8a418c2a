"""Narrowing what a guest may see to the clubs and nights that have confirmed their browser."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from accounts.models import Reach, User


def reach_of(reader: User | AnonymousUser) -> Reach | None:
    """None for anyone but a guest in a partly confirmed browser."""
    return reader.reach if reader.is_authenticated else None


def within(reach: Reach | None, night: str = "") -> Q:
    """Rows whose field `night` is within reach, or with no field, such nights themselves."""
    if reach is None:
        return Q()
    path = f"{night}__" if night else ""
    return Q((f"{path}club__in", reach.clubs)) | Q((f"{path}pk__in", reach.nights))


def within_reach(reader: User | AnonymousUser, night: str = "") -> Q:
    return within(reach_of(reader), night)
