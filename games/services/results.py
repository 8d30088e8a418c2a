"""The one place where a match ends."""

from django.db.models import F

from games.models import Match, Seat, Standing
from games.rules.basics import Result
from games.rules.pace import Millis
from games.services import ballots
from games.services.clock import moment
from games.services.snapshots import MatchSnapshot


def record_result(match: MatchSnapshot, result: Result, now: Millis) -> None:
    """Part of the transaction of the move that ended the match, so it happens once."""
    status = Match.Status.ABANDONED if result.abandoned else Match.Status.FINISHED
    Match.objects.filter(pk=match.id).update(status=status, ended_at=moment(now))
    for place in result.places:
        lost = place.seat == result.loser
        Seat.objects.filter(match=match.id, number=place.seat).update(
            place=place.place, score=place.score, won=place.won, lost=lost
        )
        user = match.cast.seats[place.seat].user
        if user and not match.game.setup.practice:
            _add_to_standing(user, match.game.key, place.place, place.won, lost)
    if result.loser is not None:
        ballots.open_ballot(match, result.loser, now)


def recount_standings(user: int) -> None:
    """Count a player's totals again from their history."""
    Standing.objects.filter(user=user).delete()
    seats = Seat.objects.filter(user=user, place__isnull=False, match__practice=False)
    for row in seats.order_by("match__ended_at").values_list("match__game", "place", "won", "lost"):
        _add_to_standing(user, *row)


def _add_to_standing(user: int, game: str, place: int | None, won: bool, lost: bool) -> None:
    standing, _ = Standing.objects.get_or_create(user_id=user, game=game)
    Standing.objects.filter(pk=standing.pk).update(
        games=F("games") + 1,
        firsts=F("firsts") + int(won and place == 1),
        wins=F("wins") + int(won),
        losses=F("losses") + int(lost),
        streak=F("streak") + 1 if won else 0,
    )
