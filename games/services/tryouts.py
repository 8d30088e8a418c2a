"""A game against the computer, for someone who is alone."""

from django.db import transaction

from accounts.models import User
from games.models import Night
from games.rules.basics import Level
from games.rules.game import AnyGame
from games.rules.pace import Millis, Pace
from games.selectors.loading import load_night
from games.services import matches, nights, seating


@transaction.atomic
def try_game(user: User, game: type[AnyGame], now: Millis) -> Night:
    """Open a night and deal. It has no timers, since nobody is kept waiting."""
    for earlier in Night.objects.open().filter(creator=user, tryout=True):
        if not earlier.attendees.filter(left=False, level="").exclude(user=user).exists():
            nights.close_night(earlier.pk)
    row = nights.host_night(user)
    night = nights.update_night(
        load_night(row.pk),
        tryout=True,
        game=game.key,
        options=sorted(game.default_options),
        pace=Pace.NO_TIMERS.value,
    )
    for _ in range(game.tryout_computers):
        night = seating.add_computer(night, Level.EASY)
    # The seat after the star starts.
    matches.start_match(nights.update_night(night, star=night.people[-1].attendee), now)
    return row
