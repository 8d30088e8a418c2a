"""Gathering what a leaderboard shows."""

from collections import Counter
from enum import StrEnum
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db.models import Case, Q, QuerySet, When
from msgspec import Struct

from accounts.models import User
from games.models import Attendee, Night, Seat, Standing
from games.models.records import worn_by
from games.rules.registry import GAMES
from games.standings.ranks import Cursor, rank_everyone, rank_few

RATING = "rating"


class Among(StrEnum):
    TONIGHT = "tonight"
    PLAYED_WITH = "played-with"
    EVERYONE = "everyone"


class Row(Struct, frozen=True):
    rank: int
    cursor: Cursor
    player: User
    nickname: str | None
    standing: Standing
    totals: Standing
    """The standing itself, or tonight's share of it."""
    change: int | None
    """What tonight has done to the rating."""
    pinned: bool
    """The viewer's own, from another page."""


class Board(Struct, frozen=True):
    rows: tuple[Row, ...]
    previous: Cursor | None
    next: Cursor | None
    night: Night | None


def columns_of(game: str) -> dict[str, str]:
    """What its board shows and can be ranked by, with the headings."""
    streaks = {"streak": "Streak", "best_streak": "Best streak"}
    return {RATING: "Rating", **dict(GAMES[game].record), **streaks}


def load_board(
    game: str, by: str, among: Among, start: Cursor, reader: User | AnonymousUser
) -> Board:
    viewer = reader.pk
    column = "rating_order" if by == RATING else by
    night = _latest_night(viewer) if among is Among.TONIGHT else None
    tonight, changes = _totals_at(night, game)

    if among is Among.EVERYONE:
        own = next(iter(_scores([viewer] if viewer else [], game, column)), None)
        ranking = rank_everyone(game, column, start, own)
    else:
        met = Seat.objects.counted().filter(user=viewer) if viewer else Seat.objects.none()
        tablemates = Seat.objects.filter(match__in=met.values("match")).values("user")
        found = _scores(list(tonight) if among is Among.TONIGHT else tablemates, game, column)
        if among is Among.TONIGHT and by != RATING:
            found = {Cursor(getattr(tonight[r.user], by), r.user): on for r, on in found.items()}
        own = next((cursor for cursor in found if cursor.user == viewer), None)
        ranking = rank_few([cursor for cursor, listed in found.items() if listed], start, own)

    ranks = ranking.ranks | ({own: ranking.own_rank} if own and ranking.own_rank else {})
    # Asked for by user alone: given the game too, SQLite would rather walk a board's index.
    shown = Standing.objects.filter(user__in=[cursor.user for cursor in ranks]).select_related(
        "user"
    )
    named = shown.annotate(nickname=worn_by("user", reader))
    standings = {each.user_id: each for each in named if each.game == game}
    rows = (
        Row(
            rank=ranks[cursor],
            cursor=cursor,
            player=standing.user,
            nickname=standing.nickname,
            standing=standing,
            totals=tonight.get(cursor.user, standing),
            change=changes.get(cursor.user),
            pinned=cursor not in ranking.ranks,
        )
        for cursor in sorted(ranks, key=lambda cursor: cursor.order)
        if (standing := standings.get(cursor.user))
    )
    return Board(tuple(rows), ranking.previous, ranking.next, night)


def _scores(users: list[int] | QuerySet[Seat, Any], game: str, column: str) -> dict[Cursor, bool]:
    """Each of these players' rungs, and whether others may see it."""
    rows = Standing.objects.filter(user__in=users).values_list(
        "game", column, "user", "user__is_active", "user__hidden"
    )
    return {
        Cursor(score, user): active and not hidden
        for key, score, user, active, hidden in rows
        if key == game
    }


def _latest_night(viewer: int | None) -> Night | None:
    """The one that they are at, or else the last that they came to."""
    if not viewer:
        return None
    came = Attendee.objects.admissions_of(viewer).filter(night__tryout=False)
    there = Case(When(Q(left=False, night__closed_at=None), then=0), default=1)
    latest = came.select_related("night").order_by(there, "-seen_at", "-pk").first()
    return latest.night if latest else None


def _totals_at(night: Night | None, game: str) -> tuple[dict[int, Standing], Counter[int]]:
    totals: dict[int, Standing] = {}
    changes: Counter[int] = Counter()
    if night:
        seats = Seat.objects.counted().filter(match__night=night, match__game=game)
        for seat in seats.in_order_of_results():
            if user := seat.user_id:
                totals.setdefault(user, Standing()).add_seat(seat)
                if seat.rating_change is not None:
                    changes[user] += seat.rating_change
    return totals, changes
