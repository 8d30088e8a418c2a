"""Changing what a player is called, everywhere that the name was copied to."""

from django.db import transaction

from accounts.models import User
from accounts.services import rename
from games.models import Attendee, Night, Seat
from games.services.nights import distinct_name
from games.services.versions import touch


@transaction.atomic
def rename_player(user: User, name: str) -> None:
    touch(Night.objects.filter(attendees__user=user))
    rename(user, name)
    for attendee in user.attendances.all():
        others = Attendee.objects.filter(night=attendee.night_id).exclude(pk=attendee.pk)
        attendee.name = distinct_name(name, others.values_list("name", flat=True))
        attendee.save(update_fields=["name"])
        Seat.objects.filter(user=user, match__night=attendee.night_id).update(name=attendee.name)
