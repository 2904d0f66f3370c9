"""Chebyshev polynomials on the range of the data.

They span the same curves as the powers of x, but stay between -1 and 1 and look nothing like
one another, so float64 can tell them apart.
"""

import math
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import ONE, ZERO, Decimals

CHUNK = 8192  # points at a time: few enough to stay in the processor's cache


class Chebyshev(NamedTuple):
    """T_0(u), ..., T_(size-1)(u), where u = (x - centre) / radius."""

    size: int
    centre: float
    radius: float

    @classmethod
    def covering(cls, size: int, low: float, high: float) -> "Chebyshev":
        radius = high / 2 - low / 2
        if radius < 1e-300:
            return cls(size, low, max(abs(low), 1.0))
        centre = low / 2 + high / 2
        # A centre with few bits, so that subtracting it does not round every x the same way.
        centre -= math.remainder(centre, math.ldexp(1, math.frexp(radius)[1] - 20))
        return cls(size, centre, max(high - centre, centre - low))

    def values(self, x: Array, out: Array | None = None) -> Array:
        """One row for each polynomial and one column for each point."""
        T = np.empty((self.size, len(x))) if out is None else out
        T[0] = 1
        if self.size > 1:
            before, last = T[0], T[1]
            np.subtract(x, self.centre, last)
            last /= self.radius
            twice_u = last + last
            for row in T[2 : self.size]:
                np.multiply(twice_u, last, row)
                row -= before
                before, last = last, row
        return T

    def largest(self, x: Array) -> Array:
        """A bound on |T_j| over the points x."""
        reach = max(float(x.max()) - self.centre, self.centre - float(x.min())) / self.radius
        return np.cosh(np.arange(self.size, dtype=np.float64) * math.acosh(max(reach, 1.0)))

    def rounding(self) -> Array:
        """How many roundings T_j can be out by: its slope reaches j^2 at the ends."""
        return 1.0 + np.arange(self.size) ** 2

    def powers(self, origin: float) -> Decimals:
        """Row k holds the Chebyshev coefficients of (x - origin)^k, at the current precision."""
        shift = Decimal(self.centre) - Decimal(origin)
        half_radius = Decimal(self.radius) / 2
        P = np.full((self.size, self.size), ZERO)
        P[0, 0] = ONE
        for k in range(1, self.size):
            # x - origin = shift + radius u, and u T_j = (T_(j+1) + T_|j-1|) / 2.
            previous = P[k - 1, :k]
            halves = previous * half_radius
            P[k, :k] = previous * shift
            P[k, 1 : k + 1] += halves
            P[k, : k - 1] += halves[1:]
            P[k, 1] += halves[0]
        return P

    def in_powers(self, low: float, width: float) -> Array:
        """Column j holds the coefficients of T_j in powers of (x - low) / width."""
        slope, intercept = width / self.radius, (low - self.centre) / self.radius
        C = np.eye(self.size)
        for j in range(1, self.size):
            times_u = intercept * C[:, j - 1]
            times_u[1:] += slope * C[:-1, j - 1]
            C[:, j] = times_u if j == 1 else 2 * times_u - C[:, j - 2]
        return C


def chunks(count: int, size: int = CHUNK) -> Iterator[slice]:
    return (slice(start, min(start + size, count)) for start in range(0, count, size))
