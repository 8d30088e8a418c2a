"""One of several long lists on a page, each of which is paged by itself."""

from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.selectors.paging import newest_first
from games.views.requests import id_in

Row = TypeVar("Row", bound=Model)


class Stretch(Generic[Row]):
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
