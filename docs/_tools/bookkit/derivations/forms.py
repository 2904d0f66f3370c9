"""Tell whether two expressions have the same form.

All the sides of a true chain have the same value, so values cannot show that it has arrived.
Here only school algebra keeps its meaning. Every symbol, expectation, integral and derivative
is an arbitrary function of its parts, so two forms agree only if algebra turns one into the other.
"""

import math
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..checker.nodes import Node, Symbol, name_of, node, squared, walk

# Each sum and integral has two terms, with these values of its variable and these weights.
TERMS = ((0.83, 0.61), (1.91, 1.27))
# In an exponent a logarithm has another base, so that writing x^a as exp(a ln x) is a step.
IN_EXPONENT = {"ln": 0.79}
ROUNDING = 1e-12  # what is left of terms that cancel, as a share of the largest


class Form(NamedTuple):
    value: float
    size: int  # how many symbols and numbers it is written with
    lone: bool = False  # zero, or one quantity such as var[f], which algebra can only pad
    cancels: bool = False  # a sum such as AB - AB, which shows why something is zero


def _arbitrary(name: str, *parts: float) -> float:
    phase = zlib.crc32(name.encode()) % 6283 / 1000
    return 1.7 + math.sin(phase + sum(part * math.sqrt(n + 2) for n, part in enumerate(parts)))


@dataclass
class Forms:
    functions: Collection[str]
    calls: Collection[Node]  # those, such as f(x), for which the function's name may stand
    names: Mapping[str, Node]  # the reader's own, which stand for their definitions

    def of(self, tree: Node) -> Form:
        try:
            value = float(f"{self._value(tree, {}):.10g}")
            lone = not value or self._plain(tree).kind in ("functional", "call")
            size = self._size(tree)
            terms = [term for _, term in tree.parts] if tree.kind == "add" else []
            cancels = not value and any(self._size(t) > 1 and self._value(t, {}) for t in terms)
            return Form(value, size, lone, cancels)
        except (ArithmeticError, ValueError, RecursionError):
            return Form(math.nan, 0)

    def _plain(self, tree: Node) -> Node:
        """f for f(x), a product for m(a + b), and a definition for the reader's name."""
        if tree.kind == "either":
            head, application, bracket = tree.parts
            root = squared(head) or head
            applied = name_of(root) in self.functions or getattr(root, "stem", "") in self.functions
            tree = application if applied else Node("product", (head, bracket))
        if name_of(tree) == "bold_0":
            return node("number", 0)
        if tree in self.calls:
            tree = tree.parts[0]
        named = self.names.get(name_of(tree))
        return self._plain(named) if named else tree

    def _size(self, tree: Any) -> int:
        if isinstance(tree, tuple):
            return sum(map(self._size, tree))
        if not isinstance(tree, Node):
            return 0
        tree = self._plain(tree)
        if tree.kind in ("big", "integral"):
            return 1 + self._size(tree.parts[-1])
        return self._size(tree.parts) or 1

    def _value(self, tree: Node, bound: dict[str, float]) -> float:
        def value(part: Node) -> float:
            return self._value(part, bound)

        tree = self._plain(tree)
        if isinstance(tree, Symbol):
            known = {"e": math.e, **bound}.get(tree.name)
            return known or _arbitrary(tree.base + "'" * tree.primes, *map(value, tree.indices))
        pattern: tuple[Any, ...] = (tree.kind, *tree.parts)
        match pattern:
            case "number" | "decimal", number, *_:
                return float(number)
            case "add", *terms:
                values = [value(term) if sign == "+" else -value(term) for sign, term in terms]
                total = sum(values)
                return total if abs(total) > ROUNDING * max(map(abs, values)) else 0.0
            case "product", *factors:
                return math.prod(map(value, factors))
            case "fraction", above, below:
                return value(above) / value(below)
            case "power", base, exponent if name_of(base) == "e":
                return math.exp(self._value(exponent, bound | IN_EXPONENT))
            case "power", base, exponent:
                times = value(exponent)
                return (value(base) if times % 1 == 0 else abs(value(base))) ** times
            case "function", "ln", operand:
                return bound.get("ln", 1) * math.log(abs(value(operand)))
            case "function", "exp", operand:
                return math.exp(self._value(operand, bound | IN_EXPONENT))
            case ("big", "sum", (variable,), _, body) | ("integral", variable, _, _, body):
                name = name_of(variable.parts[0] if variable.kind == "relation" else variable)
                return sum(w * self._value(body, bound | {name: x}) for x, w in TERMS)
            case "big", name, (variable,), _, body:
                counter = name_of(variable.parts[0] if variable.kind == "relation" else variable)
                return _arbitrary(name, self._value(body, bound | {counter: 1}))
            case "functional", name, _, left, right:  # H[x, y] is H[y, x]
                return _arbitrary(
                    name,
                    *(sum(math.exp(math.sin(value(t))) for t in side) for side in (left, right)),
                )
            case "relation", _, "=", outcome:  # p(B = r) is p(r)
                return value(outcome)
        inner = [
            part for item in tree.parts for part in (item if isinstance(item, tuple) else [item])
        ]
        words = "".join(part for part in inner if isinstance(part, str))
        return _arbitrary(tree.kind + words, *(value(p) for p in inner if isinstance(p, Node)))


def letters(tree: Node) -> set[str]:
    return {part.letter.removeprefix("bold_") for part in walk(tree) if isinstance(part, Symbol)}
