"""Changing what a player is called, everywhere that the name was copied to."""

from collections import defaultdict

from django.db import transaction
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce

from accounts.models import User
from accounts.services import rename
from games.models import Attendee, Night
from games.services.nights import distinct_name
from games.services.versions import touch


@transaction.atomic
def rename_player(user: User, name: str) -> None:
    touch(Night.objects.filter(attendees__user=user))
    rename(user, name)
    taken = defaultdict[int, list[str]](list)
    others = Attendee.objects.filter(night__attendees__user=user).exclude(user=user)
    for night, other in others.values_list("night", "name"):
        taken[night].append(other)
    own = list(user.attendances.all())
    for attendee in own:
        attendee.name = distinct_name(name, taken[attendee.night_id])
    Attendee.objects.bulk_update(own, ["name"])
    there = user.attendances.filter(night__matches=OuterRef("match"))
    user.seats.update(name=Coalesce(Subquery(there.values("name")), Value(name)))
