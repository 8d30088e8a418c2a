"""Giving a guest who has lost their cookie back their name, on the host's word."""

import secrets

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Attendee, Knock, Seat
from games.rules.basics import Refused, refuse_if
from games.selectors.loading import load_night
from games.selectors.snapshots import NightSnapshot
from games.services.nights import join_night
from games.services.versions import claim

KNOCKS_AT_ONCE = 5
NUMBERS = range(10, 100)
NOT_KNOWN = "The host can't vouch for that player."


def known_guests(night: NightSnapshot) -> QuerySet[User]:
    """The guests for whom this night's host can vouch, latest first.

    A host who could vouch for anyone could take over a stranger's record. So these have played,
    practice aside, only at nights that this one's creator opened, and are at no one else's now.
    """
    seats = Seat.objects.filter(user=OuterRef("pk"), match__practice=False)
    ours = Q(match__night__creator=night.creator)
    elsewhere = Attendee.objects.filter(user=OuterRef("pk"), left=False, night__closed_at=None)
    elsewhere = elsewhere.exclude(
        Q(night__creator=night.creator) | Q(night__creator=OuterRef("pk"))
    )
    guests = User.objects.filter(
        ~Exists(seats.exclude(ours)),
        ~Exists(elsewhere),
        pk__in=Seat.objects.filter(ours, match__practice=False).values("user"),
        is_guest=True,
        is_active=True,
    ).exclude(pk__in=[night.host, *(person.user for person in night.removed)])
    if night.locked:
        guests = guests.filter(pk__in=list(night.seen))
    last_played = Max("seats__match__started_at")
    return guests.annotate(last_played=last_played).order_by("-last_played")


def why_not_vouch(night: NightSnapshot) -> str | None:
    """Anyone with the code can become the stand-in at a night that everyone has gone home from."""
    stand_in = night.person(night.host)
    if night.absent_host and not (stand_in and stand_in.joined <= night.seen[night.absent_host]):
        return "The host is away just now, so ask again when they're back."
    return None


@transaction.atomic
def knock(night_id: int, guest: int) -> Knock:
    night = load_night(night_id)
    refuse_if(why_not_vouch(night))
    if not known_guests(night).filter(pk=guest).exists():
        raise Refused(NOT_KNOWN)
    if len(night.knockers) >= KNOCKS_AT_ONCE:
        raise Refused("Several people are waiting for the host already. Try again in a minute.")
    claim(night)
    free = set(NUMBERS).difference(knocker.number for knocker in night.knockers)
    return Knock.objects.create(night_id=night_id, guest_id=guest, number=secrets.choice([*free]))


@transaction.atomic
def answer_knock(night: NightSnapshot, knock: int, confirmed: bool) -> NightSnapshot:
    knocker = next((each for each in night.knockers if each.knock == knock), None)
    if not knocker:
        raise Refused("That person is no longer waiting.")
    claim(night)
    if confirmed and why_not_vouch(night):
        raise Refused("Only someone who was here with the host can vouch for a guest.")
    if confirmed and not known_guests(night).filter(pk=knocker.user).exists():
        raise Refused(NOT_KNOWN)
    Knock.objects.filter(pk=knock).update(confirmed=confirmed)
    return load_night(night.id)


@transaction.atomic
def come_in(knock: Knock) -> User:
    """Use up a knock that the host has confirmed, and return the guest, who is now at the night."""
    confirmed = Knock.objects.recent().filter(pk=knock.pk, confirmed=True, guest__is_guest=True)
    if not confirmed.filter(guest__is_active=True).delete()[0]:
        raise Refused(NOT_KNOWN)
    join_night(knock.night_id, knock.guest)
    # A new hash logs out the phone that was lost.
    knock.guest.set_unusable_password()
    knock.guest.save(update_fields=["password"])
    return knock.guest


@transaction.atomic
def give_up(knock: Knock) -> None:
    claim(load_night(knock.night_id))
    knock.delete()
