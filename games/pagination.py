"""Paging the lists of a profile or a club."""

from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.requests import id_in

M = TypeVar("M", bound=Model)


class PageFromId(Generic[M]):
    """The rows from `?NAME=ID` back, with links to the pages on either side.

    It isn't a Paginator because the docs promise that these links keep their place as rows arrive.
    """

    def __init__(
        self, request: HttpRequest, name: str, rows: QuerySet[M], size: int, key: str = "pk"
    ) -> None:
        def link(start: int) -> str:
            query = request.GET.copy()
            query[name] = str(start)
            return f"?{query.urlencode()}#{name}"

        later: list[int] = []
        if start := id_in(request, name):
            after = rows.filter(**{f"{key}__gt": start}).order_by(key)
            later = list(after.values_list(key, flat=True)[:size])
            rows = rows.filter(**{f"{key}__lte": start})
        found = list(rows.order_by(f"-{key}")[: size + 1])
        self.rows = found[:size]
        self.later = link(later[-1]) if later else None
        self.earlier = link(getattr(found[size], key)) if len(found) > size else None
