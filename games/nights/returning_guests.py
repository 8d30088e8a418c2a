"""Giving a guest who has lost their cookie back their name, on the host's word."""

import secrets

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import event_log
from accounts.models import User
from games.errors import Refused, refuse_if
from games.models import Attendee, ReturnRequest, Seat
from games.models.times import millis, moment
from games.nights import presence
from games.nights.loading import load_night
from games.nights.services import join_night
from games.nights.snapshots import NightSnapshot
from games.rules.pace import Millis
from games.versions import bump_version

REQUESTS_AT_ONCE = 5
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
    ours = Q(match__night__creator=night.creator)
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
def ask_to_return(night_id: int, guest: int, now: Millis) -> ReturnRequest:
    night = load_night(night_id)
    refuse_if(why_not_vouch(night, now))
    if not known_guests(night).filter(pk=guest).exists():
        raise Refused(NOT_KNOWN)
    if len(night.claimants) >= REQUESTS_AT_ONCE:
        raise Refused("Several people are waiting for the host already. Try again in a minute.")
    bump_version(night)
    free = set(NUMBERS).difference(claimant.number for claimant in night.claimants)
    return ReturnRequest.objects.create(
        night_id=night_id, guest_id=guest, number=secrets.choice([*free]), asked_at=moment(now)
    )


@transaction.atomic
def answer_return_request(
    night: NightSnapshot, return_request: int, confirmed: bool, now: Millis
) -> NightSnapshot:
    claimant = next(
        (each for each in night.claimants if each.return_request == return_request), None
    )
    if not claimant:
        raise Refused("That person is no longer waiting.")
    bump_version(night)
    if confirmed:
        refuse_if(why_not_vouch(load_night(night.id), now))
        if not known_guests(night).filter(pk=claimant.user).exists():
            raise Refused(NOT_KNOWN)
        _refuse_if_connected(claimant.user, now)
    ReturnRequest.objects.filter(pk=return_request).update(confirmed=confirmed)
    return load_night(night.id)


@transaction.atomic
def come_in(return_request: ReturnRequest, now: Millis) -> User:
    """Use up a request that the host has confirmed, and return the guest, now at the night."""
    confirmed = ReturnRequest.objects.recent().filter(
        pk=return_request.pk, confirmed=True, guest__is_guest=True
    )
    if not confirmed.filter(guest__is_active=True).delete()[0]:
        raise Refused(NOT_KNOWN)
    _refuse_if_connected(return_request.guest_id, now)
    join_night(return_request.night_id, return_request.guest)
    return_request.guest.attendances.filter(night=return_request.night_id).update(
        returned_at=moment(now)
    )
    return return_request.guest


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
def give_up(return_request: ReturnRequest) -> None:
    bump_version(load_night(return_request.night_id))
    return_request.delete()
