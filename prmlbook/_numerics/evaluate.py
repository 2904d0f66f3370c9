"""Evaluate combinations of the features: in float64 where that is safe, else in decimals."""

import math
from dataclasses import dataclass

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import CHUNK, Chebyshev, chunks
from prmlbook._numerics.decimals import EPSILON, Decimals, digits, to_floats
from prmlbook._numerics.solve import Solution

TOLERANCE = 1e-11  # for error bounds that real errors stay well below


@dataclass(frozen=True, eq=False)
class Series:
    """Functions in float64: one row of coefficients each, on Chebyshev or a callable's columns."""

    chebyshev: Chebyshev | None
    coefficients: Array
    slack: Array  # the error that each column can contribute, per unit of its value
    typical: float  # errors are judged against the value itself, or this if it is larger

    def at(self, design: Array, *, squared: bool = False) -> tuple[Array, np.ndarray]:
        """Values, or their sum of squares, one column a point; and the points to distrust."""
        values = np.empty((1 if squared else len(self.coefficients), len(design)))
        if not len(design):
            return values, np.empty(0, dtype=int)
        buffer = np.empty((len(self.slack), min(len(design), CHUNK)))
        with np.errstate(all="ignore"):
            for part in chunks(len(design)):
                block = self.coefficients @ self._columns(design[part], buffer)
                values[:, part] = np.einsum("ij,ij->j", block, block) if squared else block
            peak = max(float(values.max()), -float(values.min()))
            floor = min(self.typical, math.sqrt(peak) if squared else peak)
            # Usually one bound covers all the points.
            reach = self.chebyshev.largest(design) if self.chebyshev else np.abs(design).max(axis=0)
            if peak < math.inf and self.slack @ reach <= TOLERANCE * floor:
                return values, np.empty(0, dtype=int)
            sizes = np.sqrt(values[0]) if squared else np.abs(values).max(axis=0)
            safe = self.errors(design) <= TOLERANCE * np.maximum(sizes, floor)
            return values, np.flatnonzero(~(safe & np.isfinite(sizes)))

    def errors(self, design: Array) -> Array:
        """A bound on the error at each point."""
        bounds = np.empty(len(design))
        buffer = np.empty((len(self.slack), min(len(design), CHUNK)))
        for part in chunks(len(design)):
            sizes = np.abs(self._columns(design[part], buffer))
            bounds[part] = self.slack @ (np.maximum(sizes, 1) if self.chebyshev else sizes)
        return bounds

    def _columns(self, design: Array, buffer: Array) -> Array:
        if self.chebyshev is None:
            return design.T
        return self.chebyshev.values(design, buffer[:, : len(design)])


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
            sizes = np.abs(coefficients).sum(axis=0) + 1e-307
            slack = EPSILON * sizes * (chebyshev.rounding() if chebyshev else 4)
        self.series = Series(chebyshev, coefficients, slack, typical)

    def at(self, design: Array, *, squared: bool = False) -> Array:
        values, doubtful = self.series.at(design, squared=squared)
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
