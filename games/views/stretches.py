"""Paging a long list, newest first, from an id: nothing is counted, and no page is slower."""

from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.views.queries import id_in

Row = TypeVar("Row", bound=Model)


class Stretch(Generic[Row]):
    """The rows from `?NAME=ID` back, with the query strings of the stretches on either side."""

    def __init__(
        self, request: HttpRequest, name: str, rows: QuerySet[Row], size: int, key: str = "pk"
    ) -> None:
        self.name, self._query = name, request.GET
        asked = id_in(request, name)
        later: list[int] = []
        if asked is not None:
            after = rows.filter(**{f"{key}__gt": asked}).order_by(key)
            later = list(after.values_list(key, flat=True)[:size])
            rows = rows.filter(**{f"{key}__lte": asked})
        found = list(rows.order_by(f"-{key}")[: size + 1])
        self.rows = found[:size]
        self.later = self._link(later[-1]) if later else None
        self.earlier = self._link(getattr(found[size], key)) if found[size:] else None

    def _link(self, start: int) -> str:
        query = self._query.copy()
        query[self.name] = str(start)
        return f"?{query.urlencode()}#{self.name}"
