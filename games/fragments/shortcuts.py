"""Jinja, without what it does at every dot and call for templates that aren't like ours."""

from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import Environment, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context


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
