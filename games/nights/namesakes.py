"""Telling apart the guests who have played at one host's nights."""

from collections.abc import Collection
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AnonymousUser
from django.db.models import Count, Max
from django.utils.timezone import localdate

from games.models import Attendee, Night, Seat
from games.models.records import worn_by
from games.nights.snapshots import Particulars


def particulars_of(guests: Collection[int], night: Night) -> dict[int, Particulars]:
    """A visitor who has only the code reads these, so a nickname is the one that strangers see."""
    if not guests:
        return {}
    seats = Seat.objects.filter(
        user__in=guests, match__night__creator=night.creator_id, match__practice=False
    )
    rows = seats.values_list("user").annotate(
        games=Count("pk"), last=Max("match__started_at"), worn=worn_by("user", AnonymousUser())
    )
    zone = ZoneInfo(night.time_zone)
    came = Attendee.objects.filter(user__in=guests, night__creator=night.creator_id)
    as_last_seen = came.order_by("night").values_list("user", "name", "color")
    shown = {user: (name, color) for user, name, color in as_last_seen}
    return {
        user: Particulars(*shown[user], games, localdate(last, zone), worn)
        for user, games, last, worn in rows
    }
