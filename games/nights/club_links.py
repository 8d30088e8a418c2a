"""A club's permanent link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.clubs.access import with_club
from games.models import Club, Membership, times


@with_club
def club_link(request: HttpRequest, club: Club, membership: Membership | None) -> HttpResponse:
    return redirect(club.nights.lively(times.now()).last() or (club if membership else "home"))
