"""Rendering views with one cast."""

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial

from markupsafe import Markup

from games.fragments.environment import environment
from games.services.snapshots import Cast

PARTS_REMEMBERED = 96
"""Enough for a table's seats, hands and log."""


class Press:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._part = lru_cache(PARTS_REMEMBERED)(partial(_render, cast=cast))

    def render(self, template: str, view: object) -> Markup:
        """A template can call `part` and `each`, which render a view only if it is new."""
        return _render(template, view, cast=self.cast, part=self._part, each=self._each)

    def _each(self, template: str, views: Iterable[Hashable]) -> Markup:
        return Markup(" ".join([self._part(template, view) for view in views]))


def _render(template: str, view: object, **context: object) -> Markup:
    return Markup(environment().get_template(template).render(context, view=view).strip())
