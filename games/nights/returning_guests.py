"""Giving a guest who has lost their cookie back their name, on the host's word."""

import secrets

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import event_log
from accounts.models import User
from games.errors import Refused, refuse_if
from games.models import Attendee, Knock, Seat
from games.models.times import millis, moment
from games.nights import presence
from games.nights.loading import load_night
from games.nights.services import join_night
from games.nights.snapshots import NightSnapshot
from games.rules.pace import Millis
from games.versions import claim

KNOCKS_AT_ONCE = 5
NUMBERS = range(10, 100)
RETURN_SEEN = "return-seen"
"""The session's key for the time of the latest return that this browser knows of."""
NOT_KNOWN = "The host can't vouch for that player."


def known_guests(night: NightSnapshot) -> QuerySet[User]:
    """The guests for whom this night's host can vouch.

    A host who could vouch for anyone could take over a stranger's record. So these have played,
    practice aside, only at nights that this one's creator opened, and are at no one else's now.
    """
    seats = Seat.objects.filter(user=OuterRef("pk"), match__practice=False)
    ours = Q(match__night__creator=night.creator, match__night__inherited=False)
    elsewhere = Attendee.objects.filter(user=OuterRef("pk"), left=False, night__closed_at=None)
    elsewhere = elsewhere.exclude(
        Q(night__creator=night.creator) | Q(night__creator=OuterRef("pk"))
    )
    left_out = [night.creator, night.real_host, *(person.user for person in night.removed)]
    guests = User.objects.filter(
        ~Exists(seats.exclude(ours)),
        ~Exists(elsewhere),
        pk__in=Seat.objects.filter(ours, match__practice=False).values("user"),
        is_guest=True,
        is_active=True,
        merged_into=None,
    ).exclude(pk__in=[user for user in left_out if user])
    if night.locked:
        guests = guests.filter(pk__in=list(night.seen))
    return guests.order_by("name", "pk")


def why_not_vouch(night: NightSnapshot, now: Millis) -> str | None:
    host = night.person(night.real_host)
    if night.absent_host or not host or host.user not in presence.present(night.seen, now):
        return "The host is away just now, so ask again when they're back."
    # Anyone may be left with the role, and could then give themselves a guest's record.
    if host.user != night.creator:
        return "Only whoever opened this night can confirm that, once they are its host again."
    return None


@transaction.atomic
def knock(night_id: int, guest: int, now: Millis) -> Knock:
    night = load_night(night_id)
    refuse_if(why_not_vouch(night, now))
    if not known_guests(night).filter(pk=guest).exists():
        raise Refused(NOT_KNOWN)
    if len(night.knockers) >= KNOCKS_AT_ONCE:
        raise Refused("Several people are waiting for the host already. Try again in a minute.")
    claim(night)
    free = set(NUMBERS).difference(knocker.number for knocker in night.knockers)
    return Knock.objects.create(
        night_id=night_id, guest_id=guest, number=secrets.choice([*free]), knocked_at=moment(now)
    )


@transaction.atomic
def answer_knock(night: NightSnapshot, knock: int, confirmed: bool, now: Millis) -> NightSnapshot:
    knocker = next((each for each in night.knockers if each.knock == knock), None)
    if not knocker:
        raise Refused("That person is no longer waiting.")
    claim(night)
    if confirmed:
        refuse_if(why_not_vouch(load_night(night.id), now))
        if not known_guests(night).filter(pk=knocker.user).exists():
            raise Refused(NOT_KNOWN)
        _refuse_if_connected(knocker.user, now)
    Knock.objects.filter(pk=knock).update(confirmed=confirmed)
    return load_night(night.id)


@transaction.atomic
def come_in(knock: Knock, now: Millis) -> User:
    """Use up a knock that the host has confirmed, and return the guest, who is now at the night."""
    confirmed = Knock.objects.recent().filter(pk=knock.pk, confirmed=True, guest__is_guest=True)
    if not confirmed.filter(guest__is_active=True).delete()[0]:
        raise Refused(NOT_KNOWN)
    _refuse_if_connected(knock.guest_id, now)
    join_night(knock.night_id, knock.guest)
    knock.guest.attendances.filter(night=knock.night_id).update(returned_at=moment(now))
    return knock.guest


def unseen_return(guest: User, session: SessionBase) -> Attendee | None:
    """Where a host has let another browser in as this guest, unknown to this one."""
    if not guest.is_guest:
        return None
    returns = guest.attendances.filter(returned_at__gt=moment(session.get(RETURN_SEEN, 0)))
    return returns.select_related("night__creator").order_by("returned_at").last()


def log_out_other_browsers(guest: User) -> None:
    """A new hash ends every log-in whose session isn't given it."""
    guest.set_unusable_password()
    guest.save(update_fields=["password"])
    event_log.note("User %s logged out their other browsers", guest.pk)


def _refuse_if_connected(guest: int, now: Millis) -> None:
    there = Attendee.objects.filter(user=guest, left=False, night__closed_at=None)
    latest = there.order_by("seen_at").last()
    if latest and presence.present({guest: millis(latest.seen_at)}, now):
        raise Refused(f"{latest.name} is connected in another browser, so this can't be them.")


@transaction.atomic
def give_up(knock: Knock) -> None:
    claim(load_night(knock.night_id))
    knock.delete()
