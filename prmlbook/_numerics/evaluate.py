"""Evaluate combinations of the features: in float64 where that is safe, else in decimals."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import CHUNK, Chebyshev, chunks
from prmlbook._numerics.decimals import EPSILON, Decimals, digits, to_floats
from prmlbook._numerics.solve import Solution

TOLERANCE = 1e-11  # for error bounds that real errors stay well below


class Series(NamedTuple):
    """Functions in float64: one row of coefficients each, on Chebyshev or a callable's columns."""

    chebyshev: Chebyshev | None
    coefficients: Array
    slack: Array  # the error that each column can contribute, per unit of its value
    typical: float  # errors are judged against the value itself, or this if it is larger

    def columns(self, design: Array) -> Iterator[tuple[slice, Array]]:
        """A chunk of points at a time, with one row for each coefficient."""
        buffer = np.empty((len(self.slack), min(len(design), CHUNK)))
        for part in chunks(len(design)):
            rows = design[part]
            yield (
                part,
                self.chebyshev.values(rows, buffer[:, : len(rows)]) if self.chebyshev else rows.T,
            )

    def at(self, design: Array) -> Array:
        """One row for each function and one column for each point. See `doubtful`."""
        with np.errstate(all="ignore"):
            values = np.empty((len(self.coefficients), len(design)))
            for part, columns in self.columns(design):
                values[:, part] = self.coefficients @ columns
            return values

    def errors(self, design: Array) -> Array:
        """A bound on the error at each point."""
        with np.errstate(all="ignore"):
            bounds = np.empty(len(design))
            for part, columns in self.columns(design):
                bounds[part] = self.slack @ np.maximum(np.abs(columns), 1 if self.chebyshev else 0)
            return bounds

    def doubtful(self, design: Array, values: Array, *, squared: bool = False) -> np.ndarray:
        """The points whose values, or sums of squared values, cannot be trusted."""
        with np.errstate(all="ignore"):
            if not len(design):
                return np.empty(0, dtype=int)
            peak = max(float(values.max()), -float(values.min()))
            floor = min(self.typical, math.sqrt(peak) if squared else peak)
            # Usually one bound covers all the points.
            reach = self.chebyshev.largest(design) if self.chebyshev else np.abs(design).max(axis=0)
            if peak < math.inf and self.slack @ reach <= TOLERANCE * floor:
                return np.empty(0, dtype=int)
            sizes = np.sqrt(values[0]) if squared else np.abs(values).max(axis=0)
            safe = self.errors(design) <= TOLERANCE * np.maximum(sizes, floor)
            return np.flatnonzero(~(safe & np.isfinite(sizes)))


class Functions:
    """Functions with decimal coefficients on a solution's features, one row each."""

    def __init__(self, solution: Solution, rows: Decimals, typical: float) -> None:
        self._solution, self._rows = solution, rows
        chebyshev = solution.summary.chebyshev
        if chebyshev:
            with digits(solution.precision):
                rows = rows @ chebyshev.powers(solution.summary.origin)
        with np.errstate(all="ignore"):
            coefficients = rows.astype(np.float64)
            # Below 1e-308, float64 has fewer digits.
            sizes = np.abs(coefficients).sum(axis=0) + 1e-307 * (rows != 0).any(axis=0)
            slack = EPSILON * sizes * (chebyshev.rounding() if chebyshev else 4)
        self.series = Series(chebyshev, coefficients, slack, typical)

    def at(self, design: Array) -> Array:
        """One row for each function and one column for each point."""
        return self.mend(design, self.series.at(design))

    def mend(self, design: Array, values: Array, *, squared: bool = False) -> Array:
        """Replace the doubtful float64 values with ones computed in decimals."""
        doubtful = self.series.doubtful(design, values, squared=squared)
        for part in chunks(len(doubtful), 1024):
            with digits(self._solution.precision):
                block = self._rows @ self._solution.summary.features(design[doubtful[part]])
                if squared:
                    block = (block * block).sum(axis=0)
            values[:, doubtful[part]] = to_floats("the prediction at x", block)
        return values


def fitted_curve(solution: Solution) -> Functions:
    with digits(20):
        mean_square = solution.steps**2 @ solution.pivots / max(solution.summary.count, 1)
        return Functions(solution, solution.coefficients[None], float(mean_square.sqrt()))


def mean_and_variance(
    curve: Functions, deviations: Functions, design: Array
) -> tuple[Array, Array]:
    """A curve, and the sum of the squares of some other functions, in one pass over the points."""
    mean, variance = np.empty((1, len(design))), np.empty((1, len(design)))
    both = np.vstack([curve.series.coefficients, deviations.series.coefficients])
    with np.errstate(all="ignore"):
        for part, columns in curve.series.columns(design):
            block = both @ columns
            mean[0, part] = block[0]
            np.einsum("ij,ij->j", block[1:], block[1:], out=variance[0, part])
    return curve.mend(design, mean)[0], deviations.mend(design, variance, squared=True)[0]
