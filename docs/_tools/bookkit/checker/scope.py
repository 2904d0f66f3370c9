"""What the symbols of a formula stand for."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeVar

import numpy as np

from .arithmetic import SCALARS, Identity, lift, power
from .errors import EvaluationError, NoRange, Unbound
from .models import Model
from .nodes import Function, Node, Symbol, Value, name_of, node, symbols_in
from .ranges import Range, range_for

BUILT_IN = {"pi": math.pi, "e": math.e, "bold_I": Identity(), "bold_0": 0, "const": 0}
ROOT = object()  # stands for σ where σ² has been bound afresh
RULES: dict[str, Function] = {}
Rule = TypeVar("Rule", bound=Function)


def rule(kind: str) -> Callable[[Rule], Rule]:
    """Register how one kind of node is evaluated, as a function of the scope and its parts."""

    def register(function: Rule) -> Rule:
        RULES[kind] = function
        return function

    return register


class Free(Exception):
    """A variable stands free, so the claim must be checked at each of its points."""

    def __init__(self, name: str, points: list[Value]) -> None:
        self.name, self.points = name, points


@dataclass(frozen=True)
class from_zero:
    """A vector or matrix whose subscripts count from 0, on the given axes or on all.

    Without values it only says so, for a symbol that a formula defines.
    """

    values: object = None
    axes: tuple[int, ...] | list[int] = (0, 1, 2)


@dataclass(frozen=True)
class Definition:
    """`head_{indices}(left | right) = body`. The body is a tree or a Python function."""

    body: Node | Function
    indices: tuple[Node, ...] = ()
    left: tuple[Node, ...] = ()
    right: tuple[Node, ...] = ()


def only(definitions: list[Definition], name: str) -> Definition:
    first, *others = definitions
    if any(other != first for other in others):
        raise EvaluationError(f"more than one definition fits {name}; keep one of them")
    return first


@dataclass
class Context:
    """Everything that one call of `holds` supplies, and what evaluation has had to use."""

    symbols: dict[str, Value] = field(default_factory=dict)
    ranges: dict[str, Range] = field(default_factory=dict)
    zero_axes: dict[str, Sequence[int]] = field(default_factory=dict)
    definitions: dict[str | tuple[str, int], list[Definition]] = field(
        default_factory=lambda: defaultdict(list)
    )
    pinned: dict[Node, Value] = field(default_factory=dict)
    memo: dict[Hashable, Any] = field(default_factory=dict)
    classes: tuple[str, ...] = ()  # variables whose subscript is their value, as C_k is class k
    densities: tuple[str, ...] = ("p",)  # letters for many functions, told apart by arguments
    nabla: str | None = None  # the variable of a ∇ that has no subscript
    rough: bool = False  # quadrature or finite differences took part
    impossible: bool = False  # something was conditioned on an event of probability zero
    # Called for every term of every sum and integral. It may raise, to stop a long evaluation.
    watchdog: Callable[[], None] = lambda: None
    # Shown the value of every tree, so that it can count the work done. It may raise too.
    meter: Callable[[Value], None] | None = None

    def bind(self, name: str, value: Value) -> None:
        name = name.replace("lambda__", "lambda_").removesuffix("_")
        if isinstance(value, from_zero):
            self.zero_axes[name], value = value.axes, value.values
            if value is None:
                return
        if isinstance(value, range | Range):
            self.ranges[name] = range_for(name, value)
            return
        self.symbols[name] = lift(value)
        if isinstance(value, Model):
            self.ranges = value.ranges | self.ranges

    def define(self, head: Node, body: Value) -> bool:
        """Take `head = body` as a definition, unless the head is no mere name."""
        if head.kind == "either":
            head = head.parts[1]
        if isinstance(body, Node) and (solved := _solved(head, body)):
            return self.define(*solved)
        name, left, right = head.parts if head.kind == "call" else (head, (), ())
        if head.kind == "functional" or (left and not all(map(name_of, left + right))):
            self.pinned[head] = body
        elif not (spelt := name_of(name)):
            return False
        elif not left and not isinstance(body, Node):
            self.bind(spelt, body)
        elif not isinstance(body, Node) and not callable(body):
            self.pinned[head] = body
        else:
            self.definitions[spelt].append(Definition(body, (), left, right))
            if isinstance(name, Symbol) and _is_family(name, left + right, body):
                family = Definition(body, name.indices, left, right)
                self.definitions[name.base, len(name.indices)].append(family)
        return True


def _is_family(head: Symbol, arguments: tuple[Node, ...], body: object) -> bool:
    """A_{ij} = i - j defines every element, but the subscripts of μ_a = 0 and p_y(y) are labels."""
    return bool(head.indices) and all(
        isinstance(index, Symbol)
        and index not in arguments
        and (not isinstance(body, Node) or index in symbols_in(body))
        for index in head.indices
    )


def _solved(head: Node, body: Node) -> tuple[Node, Node] | None:
    """The book defines some symbols through their inverse or their logarithm."""
    minus_one = node("add", ("-", node("number", 1)))
    if head.kind == "power" and head.parts[1] is minus_one:
        return head.parts[0], node("power", body, minus_one)
    if head.kind == "fraction" and head.parts[0] is node("number", 1):
        return head.parts[1], node("power", body, minus_one)
    if head.kind == "function" and head.parts[0] == "ln":
        return head.parts[1], node("function", "exp", body)
    return None


@dataclass(slots=True)
class Scope:
    """A context, with the variables bound by enclosing sums, integrals and definitions."""

    context: Context
    local: dict[str, Value] = field(default_factory=dict)
    depth: int = 0  # of enclosing integrals

    def value(self, tree: Node) -> Value:
        if tree in self.context.pinned:
            return self.meaning(self.context.pinned[tree])
        if isinstance(tree, Symbol):
            value = RULES["symbol"](self, tree)
        elif tree.kind in RULES:
            value = RULES[tree.kind](self, *tree.parts)
        else:
            raise EvaluationError(f"this has no value here: {tree.kind}")
        if self.context.meter:
            self.context.meter(value)
        return value

    def meaning(self, bound: Value) -> Value:
        """The value of whatever a name or a head is bound to."""
        if type(bound) in SCALARS:
            return bound
        if isinstance(bound, Node):
            return self.value(bound)
        if callable(bound) or isinstance(bound, Model):
            return RULES["bare"](self, bound)
        return bound if isinstance(bound, np.ndarray) else lift(bound)

    def bind(self, values: dict[str, Value]) -> "Scope":
        self.context.watchdog()
        roots = {name[:-3]: ROOT for name in values if name.endswith("_sq")}
        return Scope(self.context, self.local | roots | values, self.depth)

    def deeper(self) -> "Scope":
        return Scope(self.context, self.local, self.depth + 1)

    def bound(self, name: str) -> Value:
        """What the name is bound to, without evaluating any definition."""
        return self.local[name] if name in self.local else self.context.symbols.get(name)

    def knows(self, name: str) -> bool:
        context = self.context
        return (
            name in self.local
            or name in context.symbols
            or name in context.definitions
            or name in context.ranges
        )

    def lookup(self, name: str) -> Value:
        bound = self.bound(name)
        if bound is not None and bound is not ROOT:
            return self.meaning(bound)
        if bound is None and name in self.context.definitions:
            return self.meaning(only(self.context.definitions[name], name).body)
        if bound is None and name in self.context.ranges:
            raise Free(name, self.context.ranges[name].points())
        if self.knows(name + "_sq"):
            return power(self.lookup(name + "_sq"), Fraction(1, 2))
        if name in BUILT_IN:
            return BUILT_IN[name]
        raise Unbound(name, f"{name} is not bound")

    def has_square(self, name: str) -> bool:
        """Whether σ² is a name of its own here, rather than the square of σ."""
        return self.local.get(name, ROOT) is ROOT and self.knows(name + "_sq")

    def range_of(self, name: str) -> Range:
        if name not in self.context.ranges:
            raise NoRange(f"{name} has no range; bind it to one, or give it in over=")
        return self.context.ranges[name]


rule("constant")(lambda scope, value: value)
