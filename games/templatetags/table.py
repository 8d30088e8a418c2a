"""Template helpers that turn the seat and card numbers of a view into names."""

import re
from collections.abc import Sequence
from typing import TypeVar

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.models import User
from games.models import Nickname
from games.rules.basics import MAX_SEATS, CardId, Seat
from games.rules.pace import SECOND, Millis
from games.rules.registry import GAMES
from games.services.snapshots import Cast

T = TypeVar("T")
register = template.Library()

TYPE_SIZES = [("large", 7.3, 16), ("medium", 8.4, 20), ("small", 9.6, 30)]
"""Each size, with the widest word (in average letters) and the longest text that it fits."""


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
def seconds(length: Millis) -> str:
    return f"{length / SECOND:.3f}\u00a0s"


@register.filter
def everyone(seats: Sequence[Seat], cast: Cast) -> SafeString:
    *others, last = [who(seat, cast) for seat in seats]
    listed = format_html_join(", ", "{}", ([name] for name in others))
    return format_html("{} and {}", listed, last) if others else last


@register.filter
def who(seat: Seat, cast: Cast) -> SafeString:
    """A player's name, kept from turning the sentence around if it is written right to left."""
    return format_html("<bdi>{}</bdi>", cast.seats[seat].name)


@register.filter
def what(cards: CardId | Sequence[CardId] | None, cast: Cast) -> SafeString:
    """The name of a card, or of several. None is the category."""
    if cards is None:
        return SafeString("the category")
    numbers = [cards] if isinstance(cards, int) else cards
    return format_html_join(", ", "<bdi><b>{}</b></bdi>", ([cast.cards[n].text] for n in numbers))


@register.filter
def initial(name: str) -> str:
    return next((character for character in name if character.isalnum()), name[:1]).upper()[:1]


@register.filter
def nickname(user: User) -> Nickname | None:
    """As its wearer sees it."""
    return user.nicknames.shown_to(user.pk).first()


@register.filter
def color_of(user: int) -> int:
    """A player's color away from any night."""
    return user % MAX_SEATS


@register.filter
def type_size(text: str) -> str:
    """The class that fits `text` on a card."""
    widest = max(map(_width, re.split(r"[ -]", text)))
    fitting = (size for size, word, whole in TYPE_SIZES if widest <= word and len(text) <= whole)
    return next(fitting, "tiny")


def _width(word: str) -> float:
    return sum(1.5 if letter in "MWmw" else 0.6 if letter in "Ifijlrt" else 1 for letter in word)
