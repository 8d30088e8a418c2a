"""Jinja, set up for fragments."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import apnumber, ordinal
from django.template.defaultfilters import capfirst, date, pluralize
from django.urls import reverse
from jinja2 import Environment, FileSystemLoader
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from jinja2.runtime import Macro

from games.fragments import filters
from games.fragments.shortcuts import QuickEnvironment

PIECES = "parts/pieces.jinja"
SHARED = ("card_face", "seat_marks")
"""The pieces that are the same at many tables."""
REMEMBERED = 1024


class WithoutIndentation(Extension):
    """Nothing in a fragment is preformatted, and indentation would be a third of its bytes."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_html = token.type == TOKEN_DATA
            yield token._replace(value=re.sub(r"\n\s*", " ", token.value)) if is_html else token


@cache
def environment() -> Environment:
    jinja = QuickEnvironment(
        loader=FileSystemLoader(settings.ASSETS_DIR / "templates"),
        autoescape=True,
        auto_reload=settings.DEBUG,
        cache_size=-1,
        extensions=[WithoutIndentation],
    )
    own: list[Callable[..., Any]] = [filters.who, filters.everyone, filters.what, filters.seconds]
    own += [filters.initial, filters.type_size]
    for function in [*own, apnumber, capfirst, date, ordinal, pluralize]:
        jinja.filters[function.__name__] = function
    macros = pieces(jinja)
    shared = {name: lru_cache(REMEMBERED)(macros[name]) for name in SHARED}
    jinja.globals = {"url": url, "private_site": lambda: settings.PRIVATE, **macros, **shared}
    return jinja


def pieces(jinja: Environment) -> dict[str, Macro]:
    module = vars(jinja.get_template(PIECES).module)
    return {name: macro for name, macro in module.items() if isinstance(macro, Macro)}


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)
