"""Keeping each player's standing equal to what their matches add up to."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet

from accounts.models import User
from games.models import Match, Seat, Standing
from games.models.records import RANKED_BY
from games.rules.registry import GAMES
from games.sql import update_rows
from games.standings.ratings import SkillEstimate, rate_seats, stored_skill

TOTALS = [*RANKED_BY[1:], "rated_games", "rating", "mu", "sigma", "played_at"]


def count_match(match: int, game: str, ended_at: datetime) -> None:
    """Add a match that has just ended to its players' standings, if it counts."""
    placed = Seat.objects.on_boards().filter(match=match, user__isnull=False).order_by("user")
    users = list(placed.values_list("user", flat=True))
    standings = _lock_standings(users, game)
    # A recount goes by the times, so they must agree with this order, whatever the clocks say.
    latest = max((each.played_at for each in standings.values() if each.played_at), default=None)
    if latest and latest >= ended_at:
        ended_at = latest + timedelta(milliseconds=1)
        Match.objects.filter(pk=match).update(ended_at=ended_at)
    skills = {
        user: stored_skill(each.mu, each.sigma) or SkillEstimate()
        for user, each in standings.items()
    }
    rate_seats(game, Seat.objects.rated().filter(match=match), skills)
    for seat in placed:
        assert seat.user_id
        standings[seat.user_id].add_seat(seat)
        standings[seat.user_id].played_at = ended_at
    _store(standings.values())


def _lock_standings(users: list[int], game: str) -> dict[int, Standing]:
    theirs = Standing.objects.filter(user__in=users, game=game)
    if theirs.count() < len(users):
        firsts = [Standing(user_id=user, game=game) for user in users]
        Standing.objects.bulk_create(firsts, ignore_conflicts=True)
    return {each.user_id: each for each in theirs.select_for_update().order_by("user")}


@transaction.atomic
def recount_standings(players: QuerySet[User], since: datetime | None = None) -> None:
    """After these players' histories have changed, from `since` on. It corrects their rivals."""
    for game in GAMES:
        _recount(game, players, since)


def _recount(game: str, players: QuerySet[User], since: datetime | None) -> None:
    # Games that end meanwhile wait here, so that none is rated from a figure about to change.
    list(Standing.objects.select_for_update().filter(game=game).order_by("user").values_list("pk"))
    users = set(players.values_list("pk", flat=True))
    stored = Standing.objects.filter(user__in=players, game=game)
    own = Seat.objects.on_boards().filter(user__in=players, match__game=game)
    own = own.in_order_of_results()
    skills = dict.fromkeys(users, SkillEstimate())
    matches = Match.objects.filter(game=game)
    if since:
        matches = matches.filter(ended_at__gte=since)
        earlier = own.filter(match__ended_at__lt=since)
        for user, mu, sigma in earlier.values_list("user", "mu_after", "sigma_after"):
            skills[user] = stored_skill(mu, sigma) or skills[user]
    if own.exists() or stored.exists():
        skills = rate_seats(game, Seat.objects.rated().filter(match__in=matches), skills)
    rivals = [(*new, new.rating, user, game) for user, new in skills.items() if user not in users]
    update_rows(Standing, ["mu", "sigma", "rating"], ["user_id", "game"], rivals)

    standings: dict[int, Standing] = {}
    dated: QuerySet[Any] = own.annotate(ended_at=F("match__ended_at"))
    for seat in dated.iterator():
        if seat.user_id not in standings:
            standings[seat.user_id] = Standing(user_id=seat.user_id, game=game)
        standings[seat.user_id].add_seat(seat)
        standings[seat.user_id].played_at = seat.ended_at
    stored.exclude(user__in=own.values("user")).delete()
    _store(standings.values())


def _store(standings: Collection[Standing]) -> None:
    for each in standings:
        each.pk = None
    Standing.objects.bulk_create(
        standings, 500, update_conflicts=True, update_fields=TOTALS, unique_fields=["user", "game"]
    )
