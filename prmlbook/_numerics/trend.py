"""A polynomial to subtract from the targets, so that float64 sums see only what is left.

When the targets nearly lie on a polynomial, that subtraction cancels most of their digits. So
the polynomial is evaluated to twice the usual precision, by carrying along the rounding error of
each sum and product, which float64 can itself compute exactly (compensated Horner's rule).
"""

from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import Chebyshev
from prmlbook._numerics.decimals import EPSILON, Decimals, to_decimals


class Trend(NamedTuple):
    chebyshev: Chebyshev
    coefficients: Array  # on powers of x - chebyshev.centre, the constant first

    def subtract(self, x: Array, t: Array) -> Array:
        if len(self.coefficients) == 1:
            return t - self.coefficients[0]
        v, v_error = _exact_sum(x, -self.chebyshev.centre)
        v_high, v_low = _split(v)
        y, y_error = np.full(len(x), self.coefficients[-1]), np.zeros(len(x))
        for coefficient in self.coefficients[-2::-1]:
            product, (high, low) = y * v, _split(y)
            lost = high * v_high - product + high * v_low + low * v_high + low * v_low
            y_error = y_error * v + y * v_error + lost
            y, lost = _exact_sum(product, coefficient)
            y_error += lost
        return (t - y) - y_error

    def error(self) -> float:
        """A bound on the error in `subtract`, beyond rounding its result."""
        orders = np.arange(len(self.coefficients))
        return EPSILON**2 * orders[-1] * (np.abs(self.coefficients) @ self.chebyshev.radius**orders)

    def in_chebyshev(self) -> Decimals:
        """The Chebyshev coefficients, at the current precision."""
        size = len(self.coefficients)
        series = to_decimals(np.zeros(self.chebyshev.size))
        powers = self.chebyshev._replace(size=size).powers(self.chebyshev.centre)
        series[:size] = to_decimals(self.coefficients) @ powers
        return series


def _exact_sum(a: Array, b: float) -> tuple[Array, Array]:
    """The rounded sum and its rounding error (Knuth)."""
    total = a + b
    b_part = total - a
    return total, (a - (total - b_part)) + (b - b_part)


def _split(a: Array) -> tuple[Array, Array]:
    """Two halves of 26 bits each, whose products float64 holds exactly (Dekker)."""
    scaled = a * (2.0**27 + 1)
    high = scaled - (scaled - a)
    return high, a - high
