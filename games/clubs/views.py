"""A club's page, and its seasons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.clubs.access import for_members
from games.models import Club, Membership


@never_cache
@require_safe
@for_members
def club_page(request: HttpRequest, club: Club, membership: Membership) -> HttpResponse:
    return render(request, "clubs/club.html", {"club": club, "membership": membership})
