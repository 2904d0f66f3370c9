"""Decide whether one step of a formula is true under one set of bindings."""

import itertools
import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from . import algebra, blocks, piecewise  # noqa: F401 (they register the rules of evaluation)
from .arithmetic import Identity, Unsized, conform, divide, entries, is_exact, is_zero, subtract
from .errors import EvaluationError, WrongValue
from .nodes import Node, Value, node, symbols_in, walk
from .probability import ORDER
from .scope import Context, Free, Scope

# Rounding leaves about 13 digits in these formulas, and quadrature or differences about 9.
FLOAT_TOLERANCE, ROUGH_TOLERANCE = 1e-9, 1e-6
# Terms of size 1 that cancel leave noise, so values near zero are judged on this scale.
SMALLEST_SCALE = 1e-2
# Each free variable and the number of its point, as a key for the values already found.
Where: TypeAlias = tuple[str | int, ...]


class Impossible(Exception):
    """The claim conditions on an event that cannot happen, so it says nothing here."""


@dataclass
class Case:
    """One call of `holds`, which can be asked again about other claims."""

    context: Context
    equals: Node | None = None
    varying: tuple[str, ...] = ()
    within: float | None = None
    tolerance: float | None = None
    steps: tuple[int, ...] = ()
    exact: bool = True
    _sides: dict[tuple[Node, Where], Value] = field(default_factory=dict)

    def check(self, claim: Node) -> bool:
        """Raise unless the claim is true. Return whether it said anything."""
        if claim.kind not in ("relation", "iff"):
            if self.equals is None:
                raise EvaluationError("this states no relation, so the test must give equals=")
            claim = node("relation", claim, "=", self.equals)
        with np.errstate(all="ignore"):
            return self._everywhere(claim, {}, ())

    def _everywhere(self, claim: Node, free: dict[str, Value], where: Where) -> bool:
        try:
            complaint = self._complaint(claim, free, where)
        except Impossible:
            return False
        except Free as variable:
            name, points = variable.name, variable.points
        else:
            if complaint:
                at = ", ".join(f"{name} = {show(value)}" for name, value in free.items())
                raise WrongValue(complaint + (at and f" at {at}"))
            return True
        said = [
            self._everywhere(claim, free | {name: point}, (*where, name, number))
            for number, point in enumerate(points)
        ]
        return any(said)

    def _side(self, tree: Node, free: dict[str, Value], where: Where) -> Value:
        if (tree, where) not in self._sides:
            self.context.impossible = False
            value = Scope(self.context).bind(free).value(tree)
            undefined = any(entry != entry for entry in entries(value))
            if undefined and not self.context.impossible:
                raise EvaluationError("a side is undefined (0/0, or the like)")
            self._sides[tree, where] = None if undefined else value
        if (value := self._sides[tree, where]) is None:
            raise Impossible
        self.exact &= is_exact(value) or isinstance(value, str)
        return value

    def _complaint(self, claim: Node, free: dict[str, Value], where: Where) -> str | None:
        if claim.kind == "iff":
            left, right = (
                not any(self._complaint(link, free, where) for link in chain)
                for chain in claim.parts
            )
            return None if left == right else f"the left is {left} but the right is {right}"
        left, relation, right = claim.parts
        if relation == "∝" or any(part.base == "const" for part in symbols_in(claim)):
            return self._unsteady(claim, free, where)
        a, b = self._side(left, free, where), self._side(right, free, where)
        true = self._approximates(a, b, right) if relation == "≈" else self._related(a, relation, b)
        return None if true else f"{show(a)} {relation} {show(b)} is false"

    def _unsteady(self, claim: Node, free: dict[str, Value], where: Where) -> str | None:
        """For ∝ the ratio of the sides, and for `+ const` their difference, must not vary."""
        left, relation, right = claim.parts
        spans = [Scope(self.context).range_of(name).points() for name in self.varying]
        points = list(itertools.product(*spans))
        if len(points) < 2 or relation not in "=∝":
            raise EvaluationError("∝ and = … + const need varying=, bound to a range")
        gaps = []
        for number, point in enumerate(points):
            moved = free | dict(zip(self.varying, point, strict=True))
            a, b = (self._side(side, moved, (*where, "", number)) for side in (left, right))
            if relation == "=":
                gaps.append(subtract(a, b))
            elif not (is_zero(a) and is_zero(b)):
                gaps.append(divide(a, b))
        if relation == "∝" and gaps:
            if not 0 < gaps[0] < math.inf:
                return f"the ratio of the sides is {show(gaps[0])}"
            gaps = [divide(gap, gaps[0]) for gap in gaps]
        if all(self._related(gap, "=", gaps[0]) for gap in gaps):
            return None
        return f"the constant varies with {', '.join(self.varying)}: {show(np.array(gaps))}"

    def _approximates(self, a: Value, b: Value, right: Node) -> bool:
        if self.within is not None:
            self.exact = False
            return _gap(a, b) <= self.within * max(1, _size(a), _size(b))
        numbers = [part for part in walk(right) if part.kind in ("decimal", "number")]
        if len(numbers) != 1 or right.kind not in ("decimal", "number", "add"):
            raise EvaluationError("≈ needs within=, unless a plain number follows it")
        places = numbers[0].parts[1] if numbers[0].kind == "decimal" else 0
        return _gap(a, b) <= Fraction(1, 2 * 10**places)

    def _related(self, a: Value, relation: str, b: Value) -> bool:
        if isinstance(a, str) or isinstance(b, str):
            return ORDER[relation](a, b)
        if isinstance(a, Unsized) or isinstance(b, Unsized):
            a, b = conform(a, b)
        allowed = 0.0
        if not (is_exact(a) and is_exact(b)):
            default = ROUGH_TOLERANCE if self.context.rough else FLOAT_TOLERANCE
            allowed = (self.tolerance or default) * max(_size(a), _size(b), SMALLEST_SCALE)
        if relation in "=≠":
            return (_gap(a, b) <= allowed < math.inf or _gap(a, b) == 0) == (relation == "=")
        if np.ndim(a) or np.ndim(b) or complex in (type(a), type(b)) or relation not in ORDER:
            raise EvaluationError(f"{relation} cannot compare these values")
        if relation in "≤≥":
            return ORDER[relation](a, b) or _gap(a, b) <= allowed < math.inf
        # Rounding must not make equal sides pass for unequal. Yet without quadrature, a tiny
        # number is known to be positive.
        if not self.context.rough:
            allowed *= min(1, max(_size(a), _size(b)) / SMALLEST_SCALE) if allowed else 0
        return ORDER[relation](a, b) and not _gap(a, b) <= allowed < math.inf


def _size(value: Value) -> Value:
    return max(map(abs, entries(value)))


def _gap(a: Value, b: Value) -> Value:
    if not isinstance(a, Identity) or not isinstance(b, Identity):
        a, b = conform(a, b)
    return 0 if entries(a) == entries(b) else _size(subtract(a, b))


def show(value: Value) -> str:
    if isinstance(value, np.ndarray):
        return "[" + ", ".join(map(show, value)) + "]"
    return f"{value:.12g}" if isinstance(value, float | complex) else str(value)
