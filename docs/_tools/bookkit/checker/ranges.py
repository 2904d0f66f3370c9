"""What a variable is summed or integrated over.

The quadrature rules are fixed double-exponential or trapezoidal rules of 100 to 160 nodes.
They give nine digits or more for a smooth integrand whose features are no narrower than a
third of the scale (a twentieth of a finite interval), and tolerate singular ends.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from functools import cache, reduce
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from .arithmetic import Grid, add, each, extreme, floats, inexact, lift, scalar
from .nodes import Function, Value
from .notation import expression

if TYPE_CHECKING:
    from .scope import Scope

# An integrand or a summand, given the variable's value.
Term: TypeAlias = Callable[[Value, "Scope"], Value]


def _rule(
    low: float, high: float, step: float, node: Function, slope: Function
) -> tuple[np.ndarray, np.ndarray]:
    u = np.arange(low, high + step / 2, step)
    return node(u), step * slope(u)


UNIT = _rule(
    *(-3.5, 3.5, 1 / 16),
    lambda u: 1 / (1 + np.exp(-np.pi * np.sinh(u))),
    lambda u: np.pi / 4 * np.cosh(u) / np.cosh(np.pi / 2 * np.sinh(u)) ** 2,
)
HALF_LINE = _rule(
    *(-4, 7, 1 / 14),
    lambda u: np.exp(u - np.exp(-u)),
    lambda u: np.exp(u - np.exp(-u)) * (1 + np.exp(-u)),
)
LINE = _rule(-3.5, 3.5, 1 / 16, lambda u: 3 * np.sinh(u), lambda u: 3 * np.cosh(u))


@cache
def _hermite(order: int) -> tuple[np.ndarray, np.ndarray]:
    nodes, weights = np.polynomial.hermite_e.hermegauss(order)
    return nodes, weights * np.exp(nodes**2 / 2)


class Range:
    def total(self, scope: Scope, term: Term) -> Value:
        """The sum or the integral of `term(value, scope)` over the range."""
        raise NotImplementedError

    def points(self) -> list[Value]:
        """Where a formula is checked when the variable stands free in it."""
        raise NotImplementedError


class Each(Range):
    """Finitely many values."""

    def __init__(self, *values: Value) -> None:
        self.values = [lift(value) for value in values]

    def total(self, scope: Scope, term: Term) -> Value:
        terms = [term(value, scope) for value in self.values]
        return reduce(add, terms) if terms else 0

    def points(self) -> list[Value]:
        return self.values


class Interval(Range):
    """An interval, cut at the `breaks` where the integrand is not smooth."""

    def __init__(
        self,
        low: Value,
        high: Value,
        *,
        breaks: Iterable[Value] = (),
        scale: Value = 1,
        centre: Value = None,
    ) -> None:
        self.low, self.high, self.breaks = lift(low), lift(high), list(breaks)
        self.scale, self.centre = float(scale), centre

    def between(self, low: Value, high: Value) -> Interval:
        return Interval(low, high, breaks=self.breaks, scale=self.scale, centre=self.centre)

    def clip(self, value: Value) -> Value:
        return extreme("min", extreme("max", value, self.low), self.high)

    def total(self, scope: Scope, term: Term) -> Value:
        if np.all(floats(self.low) > floats(self.high)):
            return self.between(self.high, self.low).total(scope, term) * -1
        breaks = [scope.value(expression(b)) if isinstance(b, str) else b for b in self.breaks]
        open_ends = sum(np.all(np.isinf(floats(end))) for end in (self.low, self.high))
        if self.centre is not None and (open_ends == 1 or breaks):
            breaks.append(self.centre)
        ends = [floats(self.low), floats(self.high)]
        if breaks:
            cuts = [floats(self.clip(lift(cut))) for cut in breaks]
            ends = list(np.sort(np.broadcast_arrays(*ends, *cuts), axis=0))
        pieces = [piece for piece in itertools.pairwise(ends) if np.any(piece[0] != piece[1])]
        parts = []
        for low, high in pieces:
            nodes, weights = self._nodes(low, high, scope.depth)
            parts.append(_integrate(scope, Grid(nodes), weights, term))
        return reduce(add, parts) if parts else 0.0

    def _nodes(self, low: Value, high: Value, depth: int) -> tuple[np.ndarray, np.ndarray]:
        infinite = (bool(np.all(np.isinf(low))), bool(np.all(np.isinf(high))))
        rule, start, stretch = {
            (False, False): (UNIT, low, high - low),
            (False, True): (HALF_LINE, low, self.scale),
            (True, False): (HALF_LINE, high, -self.scale),
            (True, True): (LINE, float(self.centre or 0), self.scale),
        }[infinite]
        nodes, weights = (part.reshape(-1, *[1] * depth) for part in rule)
        return start + stretch * nodes, weights * (self.scale if any(infinite) else stretch)

    def points(self) -> list[Value]:
        low, high = float(self.low), float(self.high)
        if math.isfinite(high - low):
            return [low + (high - low) * share for share in (0.13, 0.47, 0.81)]
        if math.isinf(low) and math.isinf(high):
            return [float(self.centre or 0) + self.scale * step for step in (-1.3, 0.4, 1.7)]
        end, direction = (low, 1) if math.isinf(high) else (high, -1)
        return [end + direction * self.scale * step for step in (0.3, 1.1, 2.3)]


class Line(Interval):
    """The real line, for an integrand that lives within a few scales of the centre."""

    def __init__(
        self, centre: Value = 0, scale: Value = 1, *, breaks: Iterable[Value] = ()
    ) -> None:
        super().__init__(-math.inf, math.inf, breaks=breaks, scale=scale, centre=centre)


class Union(Range):
    """Ranges that do not overlap."""

    def __init__(self, parts: Iterable[Range]) -> None:
        self.parts = list(parts)

    def total(self, scope: Scope, term: Term) -> Value:
        return reduce(add, [part.total(scope, term) for part in self.parts] or [0.0])


class Space(Range):
    """All of R^D. The rule is exact for the given Gaussian times a polynomial of low degree."""

    def __init__(self, mean: Value, covariance: Value, *, order: int | None = None) -> None:
        self.mean = np.array(mean, dtype=float)
        self.factor = np.linalg.cholesky(np.array(covariance, dtype=float))
        self.order = order or {1: 48, 2: 32, 3: 14}.get(len(self.mean), 4)

    def total(self, scope: Scope, term: Term) -> Value:
        nodes, weights = _hermite(self.order)
        picks = np.indices([self.order] * len(self.mean)).reshape(len(self.mean), -1)
        shape = (-1, *[1] * scope.depth)
        points = self.mean[:, None] + self.factor @ nodes[picks]
        vector = np.array([Grid(component.reshape(shape)) for component in points])
        volumes = weights[picks].prod(axis=0) * np.linalg.det(self.factor)
        return _integrate(scope, vector, volumes.reshape(shape), term)

    def points(self) -> list[Value]:
        steps = np.sin(np.outer([1, 2, 4], np.arange(1, len(self.mean) + 1)))
        return [lift(self.mean + self.factor @ step) for step in steps]


def as_range(value: Value) -> Range | None:
    """A range, if the value is one in any of the forms that a test may use."""
    if isinstance(value, range):
        return Each(*value)
    if isinstance(value, list | tuple | np.ndarray) and all(isinstance(v, Range) for v in value):
        return Union(value)
    return value if isinstance(value, Range) else None


def range_for(name: str, value: Value) -> Range:
    if (span := as_range(value)) is None:
        raise ValueError(f"give each variable a range, such as {name}=Line()")
    return span


def _integrate(scope: Scope, variable: Value, weights: np.ndarray, term: Term) -> Value:
    scope.context.rough = True

    def weighted_sum(value: Value) -> Value:
        terms = (Grid(weights) * scalar(value)).values
        bad = ~np.isfinite(terms)
        if not bad.any():
            return inexact(terms.sum(axis=0))
        # Far out, densities underflow and their ratios are 0/0. Such nodes are left out only
        # where the integrand has already died away at the nodes beside them.
        terms = np.where(bad, 0.0, terms)
        beside = np.roll(bad, 1, axis=0) | np.roll(bad, -1, axis=0)
        harmless = np.abs(terms * beside).max(axis=0) <= 1e-8 * np.abs(terms).sum(axis=0)
        return inexact(np.where(harmless & ~bad.all(axis=0), terms.sum(axis=0), np.nan))

    return each(weighted_sum, term(variable, scope.deeper()))
