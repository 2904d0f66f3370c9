"""Plain float64 least squares for small, well-spread data, so that a first plot costs little."""

import math

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import Chebyshev
from prmlbook._numerics.decimals import EPSILON
from prmlbook._numerics.evaluate import Series

MAX_POINTS = 10_000  # the fit keeps a copy of this many, in case more digits are wanted later


def least_squares(x: Array, t: Array, size: int) -> Series | None:
    """The unpenalised polynomial with its error bound, or None if it is not worth trying."""
    if not size <= len(x) <= MAX_POINTS:
        return None
    chebyshev = Chebyshev.covering(size, float(x.min()), float(x.max()))
    if chebyshev.radius > 1e300:
        return None
    coefficients, squares, _, singular = np.linalg.lstsq(chebyshev.values(x).T, t, rcond=None)
    largest, smallest = float(singular[0]), float(singular[-1])
    length = math.hypot(*coefficients.tolist())
    if smallest < 1e-5 * largest or not 1e-140 < length < 1e140:
        return None
    # The usual perturbation bound for least squares.
    residual = math.sqrt(squares[0]) if len(squares) else 0.0
    error = 2 * EPSILON * largest / smallest * (length + residual / smallest)
    slack = error + EPSILON * np.abs(coefficients) * chebyshev.rounding()
    return Series(chebyshev, coefficients[None], slack, float(np.abs(t).max()))
