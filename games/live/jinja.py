"""Jinja, set up for the fragments that sockets carry."""

import re
from collections.abc import Callable, Iterator, MutableMapping
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import apnumber, ordinal
from django.template.defaultfilters import capfirst, date, pluralize
from django.urls import reverse
from jinja2 import Environment, FileSystemLoader, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from jinja2.runtime import Context, Macro

from games.live import filters

PIECES = "parts/pieces.jinja"
SHARED = ("card_face", "seat_marks")
"""The pieces that are the same at many tables."""
REMEMBERED = 1024


class AttributesOnly(CodeGenerator):
    """A view is never a dict, so a dot need not try both ways."""

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("getattr(")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, environment.nothing)")


class PlainCalls(Context):
    """No function that a fragment calls wants the context, so none is asked."""

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class QuickEnvironment(Environment):
    code_generator_class = AttributesOnly
    context_class = PlainCalls
    nothing = Undefined()

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Copying Jinja's own ChainMap takes longer than rendering a small template does.
        return {**self.globals, **(d or {})}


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
