"""What pages need to show players, cards and games."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from django import template
from markupsafe import Markup

from accounts.models import User
from games.live import filters
from games.live.jinja import PIECES, environment, pieces
from games.live.rendering import FragmentRenderer
from games.models import Nickname
from games.models.nights import own_color
from games.rules.registry import GAMES

T = TypeVar("T")
register = template.Library()

register.filter("color_of", own_color)
register.filter(filters.everyone)
register.filter(filters.initial)
register.filter(filters.seconds)
register.filter(filters.what)
register.filter(filters.who)


def _piece(piece: str, /, *args: object, **kwargs: object) -> Markup:
    return Markup(getattr(environment().get_template(PIECES).module, piece)(*args, **kwargs))


for _name in pieces(environment()):
    register.simple_tag(partial(_piece, _name), name=_name)


@register.simple_tag(takes_context=True)
def fragment(context: template.Context, name: str, view: object) -> Markup:
    return FragmentRenderer(context["cast"]).render(name, view)


@register.filter
def at(items: Sequence[T], index: int) -> T:
    return items[index]


@register.filter
def total(totals: object, name: str) -> int:
    """One of the totals that a game's `record` names."""
    return int(getattr(totals, name))


@register.simple_tag
def game_titles() -> list[tuple[str, str]]:
    return [(game.key, game.title) for game in GAMES.values()]


@register.filter
def nickname(user: User) -> Nickname | None:
    """As its wearer sees it."""
    return user.nicknames.shown_to(user.pk).first()
