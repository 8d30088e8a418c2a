"""A club's past, written straight into the database, which is far quicker than playing it."""

from datetime import timedelta

from django.db.models import Max
from django.utils import timezone

from games.models import Match, Night, Seat
from games.rules.registry import GAMES


def past_night(club, *people):
    """They become members."""
    now = timezone.now()
    night = Night.objects.create(
        code="BBBBB", club=club, creator=club.maker, game="thing-thing", closed_at=now
    )
    for color, user in enumerate(people):
        night.attendees.create(user=user, name=user.name, color=color % 10, admitted_after=0)
        club.memberships.get_or_create(user=user)
    return night


def result(night, *by_place, game="thing-thing", **fields):
    """A finished game. A player is a user, or a name that was typed in."""
    latest = Match.objects.aggregate(at=Max("ended_at"))["at"] or timezone.now() - timedelta(days=1)
    ended_at = latest + timedelta(seconds=1)
    match = night.matches.create(game=game, status="finished", ended_at=ended_at, **fields)
    has_loser = GAMES[game].has_star
    Seat.objects.bulk_create(
        Seat(
            match=match,
            number=number,
            user=None if isinstance(player, str) else player,
            name=player if isinstance(player, str) else player.name,
            place=number + 1,
            won=player != by_place[-1] if has_loser else number == 0,
            lost=has_loser and player == by_place[-1],
        )
        for number, player in enumerate(by_place)
    )
    return match
