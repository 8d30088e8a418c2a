"""Moving a guest's seats and record to the account that they log in to."""

from django.db import transaction
from django.db.models import Min

from accounts.models import User
from games.models import Attendee, Card, Match, Nickname, Night, Seat
from games.models.times import moment
from games.rules.pace import Millis
from games.selectors.decks import house_deck_of
from games.selectors.loading import load_night
from games.services import nights
from games.services.decks.editing import discard_deck
from games.services.players.names import move_blocked_names
from games.services.standings.totals import recount_standings
from games.services.versions import touch


@transaction.atomic
def adopt_guest(guest: User, account: User, now: Millis) -> bool:
    """Say whether everything could be moved."""
    # Read while the seats are still the guest's.
    since = guest.seats.aggregate(first=Min("match__ended_at"))["first"]
    attendances = list(guest.attendances.order_by("night"))
    moved = [each.night_id for each in attendances if _move_attendee(each, account, now)]
    for role in ("creator", "host", "absent_host"):
        Night.objects.filter(pk__in=moved, **{role: guest}).update(**{role: account})
    Card.objects.filter(author=guest, match__night__in=moved).update(author=account)
    Card.objects.filter(author=guest, match=None).update(author=account)
    _move_house_deck(guest, account)
    move_blocked_names(guest, account)

    nicknames = Nickname.objects.filter(user=guest, given_in__night__in=moved)
    already_worn = list(account.nicknames.worn().values_list("practice", flat=True))
    nicknames.worn().filter(practice__in=already_worn).update(ended_at=moment(now))
    nicknames.update(user=account)

    touch(Night.objects.filter(attendees__user=account))
    if since:
        touch(Night.objects.filter(match__ended_at__gte=since))
        recount_standings(User.objects.filter(pk__in=[guest.pk, account.pk]), since)
    return len(moved) == len(attendances)


def _move_attendee(attendee: Attendee, account: User, now: Millis) -> bool:
    """Give the account the guest's place at one night, and say whether it could be done."""
    night, guest = load_night(attendee.night_id), attendee.user_id
    assert guest
    own = Attendee.objects.filter(night=night.id, user=account).first()
    together = Match.objects.filter(night=night.id, seats__user=guest).filter(seats__user=account)
    if own and (own.removed or attendee.removed or together.exists()):
        # Nobody can hold two seats in a match, and a removal is neither undone nor spread.
        if night.person(guest) and not night.closed:
            nights.leave_night(night, guest, now)
        return False
    if own:
        # The account's row stays, because its other sockets stamp their presence on it.
        if own.left:
            own.position, own.color, own.left = attendee.position, attendee.color, attendee.left
        attendee.delete()
    kept = own or attendee
    kept.user = account
    kept.save()
    Seat.objects.filter(match__night=night.id, user=guest).update(user=account, name=kept.name)
    return True


def _move_house_deck(guest: User, account: User) -> None:
    theirs = house_deck_of(guest.pk)
    if not (house := house_deck_of(account.pk).first()):
        theirs.update(owner=account)
        return
    held = list(house.cards.values_list("folded", flat=True))
    Card.objects.filter(deck__in=theirs).exclude(folded__in=held).update(deck=house)
    for emptied in theirs:
        discard_deck(emptied)
