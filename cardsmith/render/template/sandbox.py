"""Jinja's sandbox, with bounds on the time and memory that a template can take."""

import re
from collections.abc import Iterable, Iterator, Sized
from typing import Any

from jinja2 import BaseLoader, TemplateRuntimeError, Undefined, nodes, pass_context, pass_eval_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from cardsmith.model.words import did_you_mean

STEPS = 200_000
"""Loop turns and calls, for one side of one card."""
CHARACTERS = 4_000_000
"""The length of any text or list, and of all that a template writes."""
_TOTAL_CHARACTERS = 25 * CHARACTERS
_NUMBER_BITS = 1024
_PADDING = {
    "center",
    "indent",
    "batch",
    "slice",
    "ljust",
    "rjust",
    "zfill",
    "expandtabs",
    "to_bytes",
    "round",
}
_WIDE_FORMAT = re.compile(r"%[-+ #0]*\d*\.?(?:\d{5}|\*)|\{[^{}]*:[^{}]*(?:\d{5}|\{)")
_UNSTABLE = ("random", "lipsum")  # A card must come out the same on every run.


class Missing(Undefined):
    """A name that may be tested for, but not printed."""

    __slots__ = ()

    def __str__(self) -> str:
        name, owner = str(self._undefined_name), self._undefined_obj
        if isinstance(owner, dict):
            raise TemplateRuntimeError(f'there is no "{name}" here.{did_you_mean(name, map(str, owner))}')
        self._fail_with_undefined_error()


class Sandboxed(SandboxedEnvironment):
    """An environment that escapes everything, and stops a template that runs away."""

    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader, autoescape=True, undefined=Missing, auto_reload=False, optimized=False
        )
        self.finalize = lambda value: "" if value is None else value
        for name in _UNSTABLE:
            self.filters.pop(name, None)
            self.globals.pop(name, None)
        # With a context to take, none of these can be worked out while the template compiles.
        self.filters["_turns"] = pass_context(lambda _, items: self._turns(items))
        self.filters["_bounded"] = pass_context(lambda _, value: self._bounded(value))
        self.filters["_modest"] = pass_context(lambda _, value: _modest(value))
        self.filters["_format"] = pass_context(lambda _, value: _format(value))
        self.filters["replace"] = _replacing(self.filters["replace"])
        self.filters["join"] = _joining(self.filters["join"])
        self.restart()

    def restart(self) -> None:
        """Give the next card a whole allowance."""
        self._steps, self._characters = STEPS, _TOTAL_CHARACTERS

    def filled(self, name: str, values: dict[str, Any]) -> str:
        """Render a template, unless it writes too much."""
        pieces, length = [], 0
        for piece in self.get_template(name).generate(values):
            pieces.append(piece)
            length += len(piece)
            _within(length)
        return "".join(pieces)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Let a field named `items` or `values` win over the method of that name."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        """Count a call, and refuse one that would make a vast text."""
        __self.spend()
        owner, name = getattr(__obj, "__self__", None), getattr(__obj, "__name__", "")
        if name in _PADDING:
            for argument in (*args, *kwargs.values()):
                _modest(argument)
        elif name == "replace" and isinstance(owner, str) and len(args) > 1:
            _within(owner.count(args[0]) * len(args[1]))
        elif name == "join" and isinstance(owner, str) and args:
            args = (_to_join(args[0], owner),)
        elif name == "extend" and isinstance(owner, list):
            __self._bounded(owner)
        return __self._bounded(super().call(__context, __obj, *args, **kwargs))

    def wrap_str_format(self, value: Any) -> Any:
        """Refuse a `str.format` with a vast width."""
        if wrapped := super().wrap_str_format(value):
            _format(value.__self__)
        return wrapped

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Refuse a product or a power before it is worked out."""
        if operator == "%":
            _format(left)
        elif isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() * right if operator == "**" else left.bit_length() + right.bit_length()
            if bits > _NUMBER_BITS:
                raise TemplateRuntimeError("a number is too large.")
        else:
            for items, times in ((left, right), (right, left)):
                if isinstance(items, Sized) and isinstance(times, int):
                    _within(_weight(items) * times)
        return self._bounded(super().call_binop(context, operator, left, right))

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        _Guards().visit(tree)
        tree.set_environment(self)
        return tree

    def spend(self, steps: int = 1) -> None:
        """Take work off the card's allowance."""
        self._steps -= steps
        if self._steps < 0:
            raise TemplateRuntimeError(f"it is past the limit of {STEPS:,} loop turns and calls a card.")

    def _turns(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.spend()
            yield item

    def _bounded(self, value: Any) -> Any:
        if isinstance(value, str | list | tuple):
            _within(len(value))
            self._characters -= len(value)
            if self._characters < 0:
                raise TemplateRuntimeError(
                    f"it is past the limit of {_TOTAL_CHARACTERS:,} characters a card."
                )
        return value


class _Guards(NodeTransformer):
    """Pass each loop, and each value that could grow, through a filter that counts it."""

    def visit_For(self, node: nodes.For) -> nodes.Node:
        self.generic_visit(node)
        node.iter = _through("_turns", node.iter)
        return node

    def visit_Include(self, node: nodes.Include) -> nodes.Node:
        self.generic_visit(node)
        once = _through("_turns", nodes.List([node.template], lineno=node.lineno))
        node.template = _through("first", once)
        return node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        self.generic_visit(node)
        if node.name in _PADDING:
            node.args = [_through("_modest", argument) for argument in node.args]
            for keyword in node.kwargs:
                keyword.value = _through("_modest", keyword.value)
        if node.name == "format" and node.node:
            node.node = _through("_format", node.node)
        return _through("_bounded", node) if node.node else node

    def visit_Concat(self, node: nodes.Expr) -> nodes.Node:
        self.generic_visit(node)
        return _through("_bounded", node)

    visit_Add = visit_Concat

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.Node:
        self.generic_visit(node)
        node.filter = nodes.Filter(node.filter, "_bounded", [], [], None, None, lineno=node.lineno)
        return node


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def _replacing(replace: Any) -> Any:
    @pass_eval_context
    def bounded(context: Any, text: Any, old: Any, new: Any, count: int | None = None) -> Any:
        _within(str(text).count(str(old)) * len(str(new)))
        return replace(context, text, old, new, count)

    return bounded


def _joining(join: Any) -> Any:
    @pass_eval_context
    def bounded(context: Any, items: Iterable[Any], d: Any = "", attribute: Any = None) -> Any:
        return join(context, _to_join(items, str(d)), d, attribute)

    return bounded


def _to_join(items: Iterable[Any], joint: str) -> list[Any]:
    listed = list(items)
    _within(_weight(listed) + len(listed) * len(joint))
    return listed


def _weight(items: Sized) -> int:
    if isinstance(items, list | tuple):
        return sum(len(item) + 1 if isinstance(item, Sized) else 1 for item in items)
    return len(items)


def _within(length: int) -> None:
    if length > CHARACTERS:
        raise TemplateRuntimeError(f"a text or list is past the limit of {CHARACTERS:,} characters.")


def _modest(value: Any) -> Any:
    if isinstance(value, int):
        _within(abs(value) * 400)
    return value


def _format(pattern: Any) -> Any:
    if isinstance(pattern, str) and _WIDE_FORMAT.search(pattern):
        raise TemplateRuntimeError("a format's width must be a number under 10,000.")
    return pattern
