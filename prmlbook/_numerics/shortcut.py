"""Plain float64 least squares for small, well-spread data, so that a first plot costs little.

With ten points the time goes on calling numpy, not on arithmetic, so the calls are kept few.
"""

import math
from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import CHUNK, Chebyshev
from prmlbook._numerics.decimals import EPSILON
from prmlbook._numerics.evaluate import TOLERANCE, Series

MAX_POINTS = 10_000  # the fit keeps a copy of this many, in case more digits are wanted later


class Shortcut(NamedTuple):
    chebyshev: Chebyshev
    coefficients: Array
    error: float  # a bound on the length of the error in the coefficients
    typical: float  # the size of the fitted values

    def at(self, x: Array) -> Array | None:
        """The curve's values, or None unless all of them can be trusted."""
        size, centre, radius = self.chebyshev
        # Within the range of the data every |T_j| <= 1, so one bound serves all points.
        if 0 < len(x) <= CHUNK and centre - radius <= x.min() and x.max() <= centre + radius:
            values = self.coefficients.dot(self.chebyshev.values(x))
            floor = min(self.typical, math.sqrt(values.dot(values) / len(x)))
            if self.error * math.sqrt(size) <= TOLERANCE * floor:
                return values
        slack = np.full(size, self.error)
        series = Series(self.chebyshev, self.coefficients[None], slack, self.typical)
        values = series.at(x)
        return None if len(series.doubtful(x, values)) else values[0]


def least_squares(x: Array, t: Array, size: int) -> Shortcut | None:
    """The unpenalised polynomial with its error bound, or None if it is not worth trying."""
    if not size <= len(x) <= MAX_POINTS:
        return None
    chebyshev = Chebyshev.covering(size, float(x.min()), float(x.max()))
    if chebyshev.radius > 1e300:
        return None
    # T_j(cos a) = cos(j a) takes fewer calls than the recurrence.
    angles = np.arccos((x - chebyshev.centre) / chebyshev.radius)
    columns = np.cos(angles[:, None] * np.arange(float(size)))
    coefficients, squares, _, singular = np.linalg.lstsq(columns, t, rcond=None)
    largest, smallest = float(singular[0]), float(singular[-1])
    length = math.hypot(*coefficients.tolist())
    if smallest < 1e-5 * largest or not 1e-140 < length < 1e140:
        return None
    # The usual perturbation bound for least squares, then the rounding of each T_j.
    residual = math.sqrt(squares[0]) if len(squares) else 0.0
    error = EPSILON * (4 * largest / smallest * (length + residual / smallest) + size**2 * length)
    return Shortcut(chebyshev, coefficients, error, length)
