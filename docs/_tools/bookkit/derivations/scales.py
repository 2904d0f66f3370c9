"""Inequalities that fail only at very large or very small values.

Distant cases have numbers from a thousandth to several thousand. Integrals and differences are
not accurate there, and floats may not be, so a refutation counts only if rounding cannot explain
it. Counts such as N stay small in every case, so some bounds cannot be reached at all.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ..checker.arithmetic import bits, entries
from ..checker.errors import EvaluationError
from ..checker.nodes import Node, Value, node, rewritten, symbols_in, walk
from ..checker.scope import Context, Scope
from .limits import Meter
from .names import MEANINGLESS
from .quadrature import distance

ROUNDING = 1e-12  # a thousand times what one operation on floats loses
UNDERFLOW = 1e-280
MOST_BITS = 600
PLAIN = 4  # the constants of ordinary algebra lie between 1/4 and 4


class Gauge:
    """Watches one evaluation, to bound its rounding error. It stops one that is not accurate."""

    def __init__(self, context: Context, meter: Meter) -> None:
        self.context, self.meter = context, meter
        self.largest, self.smallest_float = 0.0, math.inf

    def __call__(self, value: Value = None) -> None:
        if self.context.rough:
            raise EvaluationError("quadrature and differences are not accurate at this scale")
        for entry in entries(value):
            if isinstance(entry, int | Fraction) and bits(entry) > MOST_BITS:
                raise EvaluationError("this number would use up the steps of the other cases")
            if isinstance(entry, int | Fraction | float | complex):
                self.largest = max(self.largest, abs(complex(entry)))
            if isinstance(entry, float | complex):
                self.smallest_float = min(self.smallest_float, abs(entry))
        self.meter(value)

    def separates(self, values: tuple[Value, ...]) -> bool:
        """Whether rounding cannot have decided how two sides compare.

        Terms that cancel leave an error in proportion to the largest, and a division by the
        smallest can magnify it.
        """
        if self.smallest_float == math.inf:
            return True
        if not values or self.smallest_float < UNDERFLOW:
            return False
        return distance(*values) > ROUNDING * self.largest / min(1, self.smallest_float)


def has_corner(claim: Node) -> bool:
    """Whether an equation can hold on a whole range of values and fail beyond it."""
    return any(
        part.kind == "extreme"
        or (part.kind, *part.parts[:1]) == ("function", "sign")
        or (part.kind == "absolute" and not any(symbol.bold for symbol in symbols_in(part)))
        for part in walk(claim)
    )


def tightened(claim: Node) -> Iterator[tuple[Node, Node]]:
    """For each large or small constant, the claim with it twice as near to 1, and with 1."""
    for constant in dict.fromkeys(_constants(claim)):
        try:
            size = abs(float(Scope(Context()).value(constant)))
        except MEANINGLESS:
            continue
        if PLAIN < size < math.inf or 0 < size < 1 / PLAIN:
            nearer = node("fraction" if size > 1 else "product", constant, node("number", 2))
            one = node("fraction", constant, node("absolute", constant))
            yield _replaced(claim, constant, nearer), _replaced(claim, constant, one)


def _constants(tree: Any) -> Iterator[Node]:
    """The largest parts that are plain numbers, apart from powers and the limits of sums."""
    if isinstance(tree, tuple):
        for part in tree:
            yield from _constants(part)
    elif isinstance(tree, Node):
        if tree.kind != "relation" and all(symbol.name == "e" for symbol in symbols_in(tree)):
            yield tree
        elif tree.kind == "power" and not symbols_in(tree.parts[1]):
            yield from _constants(tree.parts[0])
        else:
            yield from _constants(tree.parts[-1] if tree.kind == "big" else tree.parts)


def _replaced(tree: Node, old: Node, new: Node) -> Node:
    return rewritten(tree, lambda part: new if part is old else part)
