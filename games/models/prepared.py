"""Querysets that are turned into SQL once, which takes several times as long as running them."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)

STAND_IN = 1_234_567_890
"""An id that marks where the real one goes."""


def prepared(find: Callable[[int], QuerySet[M]]) -> Callable[[int], list[M]]:
    """For a queryset that depends on one id and nothing else. It can't use `select_related`."""

    @cache
    def statement() -> tuple[Any, str, tuple[object, ...]]:
        found = find(STAND_IN)
        return found.model._default_manager, *found.query.sql_with_params()

    @wraps(find)
    def run(pk: int) -> list[M]:
        manager, sql, params = statement()
        return list(manager.raw(sql, [pk if each == STAND_IN else each for each in params]))

    return run
