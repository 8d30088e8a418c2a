"""Rendering views with one cast."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from games.fragments.environment import environment
from games.selectors.cast import Cast

PARTS_REMEMBERED = 64
"""Enough for a table's seats, cards and log."""
OWN_PIECES = ("avatar", "portrait", "star")
"""Remembered here, so that they go when the table does."""


class Press:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        names: dict[str, Any] = {**environment().globals, "cast": cast}
        for piece in OWN_PIECES:
            names[piece] = lru_cache(PARTS_REMEMBERED)(names[piece])
        part = lru_cache(PARTS_REMEMBERED)(partial(_render, names))
        self._names = names | {"part": part, "each": partial(_render_each, part)}

    def render(self, template: str, view: object) -> Markup:
        """A template can call `part` and `each`, which render a view only if it is new."""
        return _render(self._names, template, view)


def _render(names: dict[str, object], name: str, view: object) -> Markup:
    # `Template.render` would copy the names three times, which takes as long as a small fragment.
    template = environment().get_template(name)
    context = template.new_context({**names, "view": view}, shared=True)
    return Markup("".join(template.root_render_func(context)).strip())


def _render_each(part: Callable[..., Markup], name: str, views: Iterable[Hashable]) -> Markup:
    return Markup(" ".join([part(name, view) for view in views]))
