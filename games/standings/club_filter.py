"""Narrowing the leaderboards and the wall to one of the reader's clubs."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest

from accounts.models import User
from games.models import Club, Membership
from games.requests import id_in


def has_company(reader: User | AnonymousUser) -> Exists:
    """For clubs. One with nobody else in it is not yet worth a mention."""
    members = Membership.objects.active().filter(club=OuterRef("pk"))
    return Exists(members.exclude(user=reader.pk or 0))


def clubs_offered(request: HttpRequest) -> tuple[list[Club], Club | None]:
    """With the one that is chosen. Someone else's club is ignored, like one that doesn't exist."""
    asked, reader = id_in(request, "club") or 0, request.user
    theirs = Club.objects.of(reader).filter(has_company(reader) | Q(pk=asked))
    clubs = list(theirs.select_related("maker").order_by("pk"))
    return clubs, next((club for club in clubs if club.pk == asked), None)


def listed_in(club: Club | None) -> Q:
    """Rows whose `user` is shown. Hiding is from public pages, and a club's are not public."""
    if not club:
        return Q(user__hidden=False, user__is_active=True)
    return Q(user__in=club.memberships.active().values("user"), user__is_active=True)
