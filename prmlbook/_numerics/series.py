"""Evaluate combinations of the basis functions: in float64 where that is safe, else with more."""

import math
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import EPSILON, Decimals, digits, to_decimals, to_floats
from prmlbook._numerics.double_double import RESOLUTION, Pair, blocks, length, matmul
from prmlbook._numerics.newton import Newton

if TYPE_CHECKING:
    from prmlbook._regression.design import Design

# The largest relative error bound to accept. Real errors stay well below their bounds.
_TOLERANCE = 1e-11
# A bound this near the tolerance needs only a few more digits, which cost half as much as all 32.
_NEAR_MISS = 1e3
# Below this, the low half of a pair underflows.
_UNDERFLOW = 1e-292
# Up to this many multiplications, decimals take no longer than converting to float64 would.
_FEW_PRODUCTS = 2000
# A float64 matrix is already rounded to 16 digits. Past this condition number of Phi^T Phi,
# a fit would say more about that rounding than about the data.
_MAX_CONDITION = 10**18


class DependentColumnsError(ValueError):
    pass


class Columns(NamedTuple):
    """The columns of a design matrix, with the methods of `Newton`."""

    max_condition: int = _MAX_CONDITION

    def columns(self, Phi: Array) -> Array:
        return Phi.T

    def combine(self, coefficients: Pair, Phi: Array, *, near_miss: bool = False) -> Pair:
        return matmul(coefficients, Phi.T, slices=1 if near_miss else 2)

    def convert(self, weights: Decimals) -> Decimals:
        return weights

    def require_condition(self, condition: float | Decimal) -> None:
        if not condition < self.max_condition:
            raise DependentColumnsError(
                "the columns from basis are linearly dependent on these inputs, or too "
                "nearly so for float64 (fewer distinct inputs than functions, functions too "
                "alike, or centres far from every input); "
                "drop columns, rescale x, raise the penalty or alpha, or use PolynomialBasis"
            )


Frame: TypeAlias = Newton | Columns  # the functions that are evaluated in float64


class Series:
    """Some functions, each a row of coefficients on a frame."""

    def __init__(self, frame: Frame, coefficients: Pair) -> None:
        self._frame, self._coefficients = frame, coefficients

    def weights(self) -> Array:
        """The coefficients on the basis functions, which may have overflowed."""
        return self._coefficients.high

    def at(self, design: "Design") -> Array:
        """One row for each function, accurate relative to the largest value at that point."""
        return self._evaluate(design, None)

    def residuals(self, design: "Design", t: Array) -> Array:
        """y - t, one row for each function, accurate relative to the row's root mean square."""
        return self._evaluate(design, t)

    @np.errstate(all="ignore")
    def _evaluate(self, design: "Design", t: Array | None) -> Array:
        high, N = self._coefficients.high, len(design.rows)
        rounding = 4 * EPSILON * (np.abs(high) + _UNDERFLOW)  # a few roundings in each term
        if t is None:
            rounding = rounding.max(axis=0, keepdims=True)
        values, bounds = np.empty((len(high), N)), np.empty((len(rounding), N))
        targets = np.broadcast_to(0.0, N) if t is None else t
        for part in blocks(N, design.size):
            columns = self._frame.columns(design.rows[part])
            np.subtract(high @ columns, targets[part], values[:, part])
            np.matmul(rounding / _TOLERANCE, np.abs(columns), bounds[:, part])

        def unsafe(margin: float = 1) -> np.ndarray:
            if t is None:
                size = np.abs(values).max(axis=0)
            else:
                least = RESOLUTION / _TOLERANCE * length(t)
                size = np.array([[max(length(row), least)] for row in values]) / math.sqrt(N)
            size += _UNDERFLOW
            return np.flatnonzero(~((bounds <= margin * size) & (size < math.inf)).all(axis=0))

        points = unsafe()
        near_miss = t is None and len(points) > 0 and not len(unsafe(_NEAR_MISS))
        for part in blocks(len(points), design.size):
            y = self._frame.combine(
                self._coefficients, design.take(points[part]).rows, near_miss=near_miss
            )
            values[:, points[part]] = y.high - targets[points[part]] + y.low
            bounds[:, points[part]] *= 8 * EPSILON
        points = unsafe() if len(points) else points
        for part in blocks(len(points), design.size):
            some = points[part]
            values[:, some] = self._last_resort(design.take(some), targets[some], values[:, some])
        return values

    def _last_resort(self, design: "Design", t: Array, values: Array) -> Array:
        return to_floats("the prediction at x", values)


class DecimalSeries(Series):
    """Functions whose weights are decimals, so that no value is out of reach."""

    def __init__(self, frame: Frame, weights: Decimals, precision: int) -> None:
        self._frame, self._weights, self._precision = frame, weights, precision

    @cached_property
    def _coefficients(self) -> Pair:  # type: ignore[override]
        with digits(self._precision):
            return Pair.of(self._frame.convert(self._weights))

    def weights(self) -> Array:
        return self._weights.astype(np.float64)

    def _evaluate(self, design: "Design", t: Array | None) -> Array:
        if len(design.rows) * self._weights.size > _FEW_PRODUCTS:
            return super()._evaluate(design, t)
        return self._last_resort(design, np.zeros(1) if t is None else t, np.empty(0))

    def _last_resort(self, design: "Design", t: Array, values: Array) -> Array:
        with digits(self._precision):
            exact = self._weights @ design.decimals().T - to_decimals(t)
            return to_floats("the prediction at x", exact)
