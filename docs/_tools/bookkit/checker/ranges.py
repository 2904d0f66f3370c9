"""What a variable is summed or integrated over."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from . import quadrature
from .arithmetic import Grid, Offset, add, each, entries, extreme, floats, inexact, lift, scalar
from .errors import TooLarge
from .nodes import Value
from .notation import expression

if TYPE_CHECKING:
    from .scope import Scope

# An integrand or a summand, given the variable's value.
Term: TypeAlias = Callable[[Value, "Scope"], Value]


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
        parts = [self._piece(scope, low, high, term) for low, high in pieces]
        return reduce(add, parts) if parts else 0.0

    def _piece(self, scope: Scope, low: Value, high: Value, term: Term) -> Value:
        terms = _terms(scope, *self._nodes(low, high, scope.depth, thorough=False), term)
        result = _summed(terms)
        # A reader's line has a budget of work, which the thorough rule would use up.
        affordable = scope.depth < 2 and scope.context.meter is None
        if affordable and not all(quadrature.is_settled(t.values) for t in entries(terms)):
            with suppress(TooLarge):
                nodes = self._nodes(low, high, scope.depth, thorough=True)
                better = _summed(_terms(scope, *nodes, term))
                # Its far nodes can overflow where those of the quick rule do not.
                result = np.frompyfunc(_finite, 2, 1)(better, result)
        return result

    def _nodes(
        self, low: Value, high: Value, depth: int, *, thorough: bool
    ) -> tuple[Grid, np.ndarray]:
        infinite = (bool(np.all(np.isinf(low))), bool(np.all(np.isinf(high))))
        rules, start, stretch = {
            (False, False): (quadrature.UNIT, low, high - low),
            (False, True): (quadrature.HALF_LINE, low, self.scale),
            (True, False): (quadrature.HALF_LINE, high, -self.scale),
            (True, True): (quadrature.LINE, float(self.centre or 0), self.scale),
        }[infinite]
        nodes, weights = (part.reshape(-1, *[1] * depth) for part in rules[thorough])
        if not any(infinite):
            upper = nodes > 0.5
            start, nodes = np.where(upper, high, low), np.where(upper, -nodes[::-1], nodes)
        return Offset(start, stretch * nodes), weights * (self.scale if any(infinite) else stretch)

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
        nodes, weights = quadrature.hermite(self.order)
        picks = np.indices([self.order] * len(self.mean)).reshape(len(self.mean), -1)
        shape = (-1, *[1] * scope.depth)
        points = self.mean[:, None] + self.factor @ nodes[picks]
        vector = np.array([Grid(component.reshape(shape)) for component in points])
        volumes = weights[picks].prod(axis=0) * np.linalg.det(self.factor)
        return _summed(_terms(scope, vector, volumes.reshape(shape), term))

    def points(self) -> list[Value]:
        steps = np.sin(np.outer([1, 2, 4], np.arange(1, len(self.mean) + 1)))
        return [lift(self.mean + self.factor @ step) for step in steps]


class Simplex(Range):
    """K probabilities that sum to 1. An integral runs over the first K - 1 of them."""

    def __init__(self, size: int) -> None:
        if size < 2:
            raise ValueError("a simplex has two components or more")
        self.size = size

    def total(self, scope: Scope, term: Term) -> Value:
        if self.size > 4:
            raise TooLarge("an integral over a simplex takes at most four components")
        nodes, weights = quadrature.unit(
            *{2: (5.25, 1 / 48), 3: (5, 1 / 20), 4: (3.5, 1 / 10)}[self.size]
        )
        shape = (-1, *[1] * scope.depth)
        # Each component takes a share of what the earlier ones have left.
        components, left, volumes = [], np.ones(1), np.ones(1)
        for pick in np.indices([len(nodes)] * (self.size - 1)).reshape(self.size - 1, -1):
            components.append(left * nodes[pick])
            left, volumes = left * nodes[::-1][pick], volumes * left * weights[pick]
        vector = np.array([Grid(component.reshape(shape)) for component in (*components, left)])
        return _summed(_terms(scope, vector, volumes.reshape(shape), term))

    def points(self) -> list[Value]:
        counts = [[2 + (step * k) % 11 for k in range(1, self.size + 1)] for step in (1, 4, 7)]
        return [lift([Fraction(count, sum(row)) for count in row]) for row in counts]


class PositiveDefinite(Range):
    """Symmetric positive definite matrices, for an integrand near a Wishart density of this scale.

    An integral runs over the entries on and below the diagonal.
    """

    def __init__(self, scale: Value) -> None:
        self.factor = np.linalg.cholesky(np.array(scale, dtype=float))

    def total(self, scope: Scope, term: Term) -> Value:
        if len(self.factor) != 2:
            raise TooLarge("an integral over positive definite matrices takes two rows only")
        # Bartlett's decomposition: T Tᵀ, where T has the rows (√a, 0) and (z, √c).
        half = tuple(part[::2] for part in quadrature.HALF_LINE[0])
        rules = zip(half, half, quadrature.hermite(20), strict=True)
        (a, c, z), weights = (np.reshape(np.meshgrid(*parts), (3, -1)) for parts in rules)
        unit = np.array([[a, np.sqrt(a) * z], [np.sqrt(a) * z, z**2 + c]])
        matrices = np.einsum("ij,jkn,lk->iln", self.factor, unit, self.factor)
        volumes = 4 * weights.prod(axis=0) * np.sqrt(a) * np.linalg.det(self.factor) ** 3
        shape = (-1, *[1] * scope.depth)
        matrix = np.array([[Grid(entry.reshape(shape)) for entry in row] for row in matrices])
        return _summed(_terms(scope, matrix, volumes.reshape(shape), term))

    def points(self) -> list[Value]:
        size = len(self.factor)
        steps = (np.sin(k * np.arange(1, size**2 + 1)).reshape(size, size) for k in (1, 2, 4))
        return [lift(self.factor @ (s @ s.T + np.eye(size)) @ self.factor.T) for s in steps]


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


def _terms(scope: Scope, variable: Value, weights: np.ndarray, term: Term) -> Value:
    """The weighted integrand at every node: a Grid, or a vector or matrix of them."""
    scope.context.rough = True
    return each(lambda value: Grid(weights) * scalar(value), term(variable, scope.deeper()))


def _finite(value: Value, otherwise: Value) -> Value:
    return inexact(np.where(np.isfinite(floats(value)), floats(value), floats(otherwise)))


def _summed(terms: Value) -> Value:
    return each(lambda grid: inexact(quadrature.total(grid.values)), terms)
