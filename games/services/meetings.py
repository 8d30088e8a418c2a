"""Noting who has really been at a night with its people, as opposed to just having its code."""

from collections.abc import Collection

from django.db.models import Exists, Max, OuterRef, Q
from django.db.models.functions import Coalesce

from games.models import Attendee, Match, Night
from games.models.nights import AttendeeQuerySet
from games.models.times import moment
from games.rules.pace import Millis
from games.services.presence import FRESH_FOR
from games.services.versions import touch


def connected(now: Millis) -> AttendeeQuerySet:
    return Attendee.objects.filter(connected=True, left=False, seen_at__gt=moment(now - FRESH_FOR))


def note_meetings(nights: Collection[int], now: Millis) -> None:
    """Admit whoever is connected with one of a night's people, and note who is with its host."""
    here = connected(now)
    company = here.filter(night=OuterRef("night"), admitted_after__isnull=False)
    host = company.filter(user=Coalesce("night__absent_host", "night__host"))
    waiting = here.filter(night__in=nights, met_host=False, user__isnull=False)
    new = waiting.filter(Exists(host) | Q(Exists(company), admitted_after=None))
    for pk, night, with_host in new.values_list("pk", "night", Exists(host)).order_by("night"):
        touch(Night.objects.filter(pk=night))
        admit_attendees(night, Attendee.objects.filter(pk=pk))
        Attendee.objects.filter(pk=pk).update(met_host=with_host)


def admit_attendees(night: int, attendees: AttendeeQuerySet) -> None:
    last = Match.objects.filter(night=night).over().aggregate(pk=Max("pk", default=0))["pk"]
    attendees.filter(admitted_after=None).update(admitted_after=last)
