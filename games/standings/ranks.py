"""Finding one page of a ranking, and one player's place in it, without reading the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from accounts.models import UNLISTED, User
from games.models import Standing

PAGE_SIZE = 25


class Cursor(NamedTuple):
    """A place in a ranking, which runs from the highest score down and then by user."""

    score: int
    user: int

    def __str__(self) -> str:
        return f"{self.score}_{self.user}"

    @property
    def order(self) -> tuple[int, int]:
        return -self.score, self.user


TOP = Cursor(2**31 - 1, 0)


class Ranking(NamedTuple):
    ranks: dict[Cursor, int]
    """This page, in order. Equal scores share a rank."""
    own_rank: int | None
    previous: Cursor | None
    next: Cursor | None


def rank_few(cursors: Sequence[Cursor], start: Cursor, own: Cursor | None) -> Ranking:
    cursors = sorted(cursors, key=lambda cursor: cursor.order)
    skipped = sum(cursor.order < start.order for cursor in cursors)
    page = cursors[skipped : skipped + PAGE_SIZE + 1]

    def above(cursor: Cursor) -> int:
        return sum(each.score > cursor.score for each in cursors)

    return Ranking(
        ranks={cursor: above(cursor) + 1 for cursor in page[:PAGE_SIZE]},
        own_rank=above(own) + 1 if own else None,
        previous=_page_before(cursors[:skipped][::-1]),
        next=page[PAGE_SIZE] if len(page) > PAGE_SIZE else None,
    )


def rank_everyone(game: str, column: str, start: Cursor, own: Cursor | None) -> Ranking:
    """Each query here reads one range of the column's index."""
    standings = Standing.objects.filter(game=game)
    listed = standings.filter(user__hidden=False, user__is_active=True).values_list(column, "user")

    def score(lookup: str, cursor: Cursor) -> Q:
        return Q((f"{column}__{lookup}", cursor.score))

    def read(tied: Q, beyond: Q, *order: str) -> list[Cursor]:
        # With OR, the database would walk a tie of thousands from its beginning.
        parts = (listed.filter(part).order_by(*order)[: PAGE_SIZE + 1] for part in (tied, beyond))
        return [Cursor(*row) for part in parts for row in part]

    def count(which: Q) -> int:
        # Taking off the few who are unlisted is far quicker than looking up every user.
        unlisted = User.objects.filter(
            UNLISTED, Exists(standings.filter(which, user=OuterRef("pk")))
        )
        return standings.filter(which).count() - unlisted.count()

    tie = score("exact", start)
    page = read(tie & Q(user__gte=start.user), score("lt", start), f"-{column}", "user")
    earlier = read(tie & Q(user__lt=start.user), score("gt", start), column, "-user")
    first = page[0] if page else TOP
    rank = count(score("gt", first)) + 1
    position = rank + count(score("exact", first) & Q(user__lt=first.user))
    ranks, last = {}, first
    for n, cursor in enumerate(page[:PAGE_SIZE]):
        rank = rank if cursor.score == last.score else position + n
        ranks[cursor], last = rank, cursor
    return Ranking(
        ranks=ranks,
        own_rank=count(score("gt", own)) + 1 if own else None,
        previous=_page_before(earlier),
        next=page[PAGE_SIZE] if len(page) > PAGE_SIZE else None,
    )


def _page_before(nearest_first: Sequence[Cursor]) -> Cursor | None:
    if len(nearest_first) > PAGE_SIZE:
        return nearest_first[PAGE_SIZE - 1]
    return TOP if nearest_first else None
