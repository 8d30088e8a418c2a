"""Each past host gets a club, with their nights, their House deck and those who played there."""

from typing import Any

from django.db import migrations
from django.db.models import Max, Min, Q


def make_clubs(apps: Any, schema_editor: Any) -> None:
    Attendee, Club, Deck, Membership, Night = (
        apps.get_model("games", name)
        for name in ("Attendee", "Club", "Deck", "Membership", "Night")
    )
    hosted = Night.objects.filter(creator__is_guest=False, tryout=False, inherited=False)
    hosts = hosted.values_list("creator").annotate(Min("created_at")).order_by("creator")
    for host, since in list(hosts):
        club = Club.objects.create(maker_id=host, created_at=since)
        hosted.filter(creator=host).update(club=club)
        if not Deck.objects.filter(kind="house", owner=host, removed=False).update(
            club=club, owner=None
        ):
            Deck.objects.create(kind="house", club=club, name="House deck")

        came = Attendee.objects.filter(night__club=club, user__isnull=False).exclude(user=host)
        players = came.values_list("user").annotate(
            first=Min("joined_at", filter=Q(member=True)),
            last_played=Max("night", filter=Q(member=True)),
            last_removed=Max("night", filter=Q(removed=True), default=0),
        )
        Membership.objects.create(club=club, user_id=host, organizer=True, joined_at=since)
        Membership.objects.bulk_create(
            Membership(
                club=club,
                user_id=user,
                joined_at=first,
                status="active" if last_played > last_removed else "lapsed",
            )
            for user, first, last_played, last_removed in players.order_by("first", "user")
            if first
        )
        # The host, unless they are banned.
        accounts = club.memberships.filter(
            status="active", user__is_guest=False, user__is_active=True
        )
        eldest = accounts.order_by("-organizer", "joined_at", "pk").values_list("pk", flat=True)
        Membership.objects.filter(pk=eldest.first()).update(organizer=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0006_clubs")]

    operations = [migrations.RunPython(make_clubs, migrations.RunPython.noop)]
