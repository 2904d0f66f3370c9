"""Newton's polynomials 1, (x - z_0), (x - z_0)(x - z_1), ... stand in for the powers of x.

They span the same curves. Being products of differences, they keep all their digits in float64,
however large x is. Each node z_k is the input where the last polynomial is largest (Leja's
order), so no two of them look alike on the data, however skewed or clustered it is.
"""

import math
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import ONE, ZERO, Decimals, to_decimals
from prmlbook._numerics.double_double import Pair, two_product, two_sum


def leja_order(x: Array, start: Array, size: int) -> list[int]:
    """The positions of `size` nodes in x, or of fewer if x has fewer distinct values."""
    chosen: list[int] = []
    height, half, distance = start.copy(), x / 2, np.empty(len(x))  # halves cannot overflow
    while len(chosen) < size and height[node := int(height.argmax())]:
        chosen.append(node)
        height /= height[node]
        height *= np.abs(np.subtract(half, half[node], distance), distance)
    return chosen


class Newton(NamedTuple):
    nodes: Array
    scale: float  # a power of two on every factor, which keeps the products near 1
    domain: tuple[float, float]  # of the basis that they stand in for

    @classmethod
    def through(cls, nodes: Array, size: int, domain: tuple[float, float]) -> "Newton":
        nodes = np.resize(nodes, size)
        exponent = math.frexp(nodes.max() / 2 - nodes.min() / 2)[1]
        return cls(nodes, math.ldexp(1, min(1 - exponent, 1000)), domain)

    def columns(self, x: Array, out: Array | None = None) -> Array:
        """One row for each polynomial and one column for each point."""
        values = np.empty((len(self.nodes), len(x))) if out is None else out
        values[0], u = 1, x * self.scale
        for k, node in enumerate(self.nodes[:-1] * self.scale):
            np.subtract(u, node, values[k + 1])
            values[k + 1] *= values[k]
        return values

    def combine(self, coefficients: Pair, x: Array, *, near_miss: bool = False) -> Pair:
        """`coefficients @ columns(x)` to 32 digits, by Horner's rule. Fewer would cost no less."""
        u = x * self.scale
        factors = [two_sum(u, -node * self.scale) for node in self.nodes[:-1]]
        result = Pair(*np.empty((2, len(coefficients.high), len(x))))
        for row, (high, low) in enumerate(zip(*coefficients, strict=True)):
            order = np.flatnonzero(high).max(initial=0)
            y, error = high[order], low[order]
            for k in reversed(range(order)):
                product = two_product(y, factors[k].high)
                total = two_sum(product.high, high[k])
                error *= factors[k].high
                for term in y * factors[k].low, product.low, total.low, low[k]:
                    error += term
                y = total.high
            result.high[row], result.low[row] = y, error
        return result

    def convert(self, weights: Decimals) -> Decimals:
        """Rows of weights on the basis's powers, as coefficients on these polynomials."""
        return weights @ self.powers()

    def require_condition(self, condition: Decimal) -> None:
        """Any will do: the powers of x are never rounded to float64."""

    def powers(self) -> Decimals:
        """Row k holds the coefficients of the basis's k-th power."""
        low, high = map(Decimal, self.domain)
        at_nodes = (to_decimals(self.nodes) - low) / (high - low)
        slope = 1 / ((high - low) * Decimal(self.scale))
        P = np.full((len(at_nodes),) * 2, ZERO)
        P[0, 0] = ONE
        for k in range(1, len(P)):
            P[k, :k] = P[k - 1, :k] * at_nodes[:k]
            P[k, 1 : k + 1] += P[k - 1, :k] * slope
        return P

    def interpolate(self, heights: Array) -> Decimals:
        """The coefficients of the curve with these heights at the first nodes."""
        z, c = to_decimals(self.nodes[: len(heights)]) * Decimal(self.scale), to_decimals(heights)
        for k in range(1, len(c)):
            c[k:] = (c[k:] - c[k - 1]) / (z[k:] - z[k - 1])  # divided differences
        return np.append(c, [ZERO] * (len(self.nodes) - len(c)))
