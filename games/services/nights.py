"""Hosting, joining, leaving and closing a night."""

import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import count

from django.db import transaction
from django.utils import timezone

from accounts.models import NAME_LIMIT, User
from accounts.text import fold
from games.models import Attendee, Deck, Night
from games.models.nights import CODE_LENGTH, CODE_LETTERS
from games.rules import changes
from games.rules.basics import MAX_SEATS, Refused
from games.rules.pace import Millis
from games.rules.registry import DEFAULT_GAME
from games.services import ballots, matches
from games.services.clock import millis
from games.services.loading import load_night
from games.services.snapshots import NightSnapshot
from games.services.versions import claim

OPEN_NIGHTS_A_HOST = 5
PEOPLE_AT_A_NIGHT = MAX_SEATS + 50
IDLE_AFTER = timedelta(days=1)


@transaction.atomic
def host_night(user: User) -> Night:
    if Night.objects.open().filter(creator=user).count() >= OPEN_NIGHTS_A_HOST:
        raise Refused(
            f"You have {OPEN_NIGHTS_A_HOST} nights open already. "
            "Go back to one of them, or close one first."
        )
    night = Night.objects.create(code=_free_code(), creator=user, host=user, game=DEFAULT_GAME)
    night.decks.set(Deck.objects.filter(kind=Deck.Kind.BUILT_IN))
    Attendee.objects.create(night=night, user=user, name=user.name)
    return night


@transaction.atomic
def join_night(night_id: int, user: User) -> None:
    night = load_night(night_id)
    if night.closed:
        raise Refused("This night has just closed. Ask your host for a new code.")
    if night.person(user.pk):
        return
    if len(night.people) >= PEOPLE_AT_A_NIGHT:
        raise Refused(
            f"This night is full, with {PEOPLE_AT_A_NIGHT} people. "
            "Try again when someone has left, or host a night of your own."
        )
    claim(night)
    attendees, now = Attendee.objects.filter(night=night_id), timezone.now()
    # Someone who comes back joins the end of the queue for seats.
    if not attendees.filter(user=user).update(left=False, joined_at=now, seen_at=now):
        name = distinct_name(user.name, attendees.values_list("name", flat=True))
        Attendee.objects.create(night_id=night_id, user=user, name=name)


@transaction.atomic
def leave_night(night: NightSnapshot, user: int, now: Millis) -> NightSnapshot:
    if user == night.host:
        raise Refused("The host can't leave, but can close the night from the home page.")
    if not night.person(user):
        raise Refused("That person has already left.")
    match = night.match
    seat = match.seat_of(user) if match else None
    if match and seat is not None and seat not in match.state.gone:
        if match.live:
            night = matches.change_game(night, changes.Leave(seat), now)
        else:
            night = ballots.leave_ballot(night, seat, now)
    claim(night)
    Attendee.objects.filter(night=night.id, user=user).update(left=True)
    return load_night(night.id)


@transaction.atomic
def close_night(night_id: int) -> None:
    night, now = load_night(night_id), timezone.now()
    if night.closed:
        return
    if night.match and night.match.live:
        night = matches.change_game(night, changes.Abandon(), millis(now))
    while night.match and night.match.open_ballot:
        night = ballots.move_ballot_on(night, millis(now))
    claim(night)
    Night.objects.filter(pk=night_id).update(closed_at=now)


def close_idle_nights(now: datetime) -> None:
    idle = Night.objects.open().exclude(attendees__seen_at__gt=now - IDLE_AFTER)
    for night_id in idle.values_list("pk", flat=True):
        close_night(night_id)


def _free_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not Night.objects.with_code(code).exists():
            return code


def distinct_name(name: str, others: Collection[str]) -> str:
    """The name itself, or else "Sam 2", "Sam 3" and so on."""
    taken = {fold(other) for other in others}
    numbered = (f"{name[: NAME_LIMIT - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return name if fold(name) not in taken else next(n for n in numbered if fold(n) not in taken)
