"""A game against the computer, for someone who is alone."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from games import rate_limits
from games.models import Attendee, Match, Night, Seat
from games.models.nights import NightQuerySet
from games.models.times import moment
from games.nights import lobbies, matches
from games.nights import services as nights
from games.nights.loading import load_night
from games.nights.opening import open_night
from games.rules.basics import Level
from games.rules.game import AnyGame
from games.rules.pace import Millis, Pace


@transaction.atomic
def try_game(user: User, game: type[AnyGame], now: Millis) -> Night:
    """Open a night and deal. It has no timers, since nobody is kept waiting."""
    rate_limits.DEALS.spend(str(user.pk), moment(now))
    for earlier in Night.objects.open().filter(creator=user, tryout=True):
        if not earlier.attendees.filter(left=False, level="").exclude(user=user).exists():
            nights.close_night(earlier.pk)
    for given_up in abandoned().filter(creator=user).values_list("pk", flat=True):
        discard(given_up)
    row = open_night(user, club=None)
    night = nights.update_night(
        load_night(row.pk),
        tryout=True,
        game=game.key,
        options=sorted(game.default_options),
        pace=Pace.NO_TIMERS.value,
    )
    for _ in range(game.tryout_computers):
        night = lobbies.add_computer(night, Level.EASY)
    # The seat after the star starts.
    matches.start_match(nights.update_night(night, star=night.people[-1].attendee), now)
    return row


def abandoned() -> NightQuerySet:
    """The closed tries that nobody joined, and in which nobody won or lost anything."""
    friends = Attendee.objects.filter(night=OuterRef("pk"), user__isnull=False)
    results = Seat.objects.filter(match__night=OuterRef("pk")).filter(
        Q(place__isnull=False) | Q(went_out_at__isnull=False) | Q(match__practice=False)
    )
    tries = Night.objects.filter(tryout=True, closed_at__isnull=False)
    return tries.filter(~Exists(friends.exclude(user=OuterRef("creator"))), ~Exists(results))


@transaction.atomic
def discard(night: int) -> None:
    Match.objects.filter(night=night).only("pk").delete()
    Night.objects.filter(pk=night).delete()
