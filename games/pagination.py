"""Paging a long list from a row's id: nothing is counted or skipped, so no page is slower."""

from typing import Generic, NamedTuple, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.requests import id_in

Row = TypeVar("Row", bound=Model)


class Page(NamedTuple, Generic[Row]):
    rows: list[Row]
    next: int | None
    """Where the page of older rows starts, if there are any."""


def newest_first(rows: QuerySet[Row], start: int | None, size: int, key: str = "pk") -> Page[Row]:
    """For rows whose `key` rises with time."""
    if start:
        rows = rows.filter(**{f"{key}__lte": start})
    return _page(rows.order_by(f"-{key}"), size, key)


def newest_by_date(rows: QuerySet[Row], start: int | None, size: int, date: str) -> Page[Row]:
    """Rows of the same date go by their ids."""
    if start:
        at = rows.model._default_manager.filter(pk=start).values(date)[:1]
        rows = rows.filter(**{f"{date}__lte": at}).exclude(pk__gt=start, **{date: at})
    return _page(rows.order_by(f"-{date}", "-pk"), size, "pk")


def _page(rows: QuerySet[Row], size: int, key: str) -> Page[Row]:
    found = list(rows[: size + 1])
    return Page(found[:size], getattr(found[size], key) if len(found) > size else None)


class PagedList(Generic[Row]):
    """The rows from `?NAME=ID` back, with the query strings of the stretches on either side."""

    def __init__(
        self, request: HttpRequest, name: str, rows: QuerySet[Row], size: int, key: str = "pk"
    ) -> None:
        self.name, self._query = name, request.GET
        asked = id_in(request, name)
        later: list[int] = []
        if asked:
            after = rows.filter(**{f"{key}__gt": asked}).order_by(key)
            later = list(after.values_list(key, flat=True)[:size])
        self.rows, earlier = newest_first(rows, asked, size, key)
        self.later = self._link(later[-1]) if later else None
        self.earlier = self._link(earlier) if earlier else None

    def _link(self, start: int) -> str:
        query = self._query.copy()
        query[self.name] = str(start)
        return f"?{query.urlencode()}#{self.name}"
