"""Tail probabilities and quantiles of the beta and gamma distributions, by integration.

The variable is changed to s: the log odds of a beta variable, or the logarithm of a gamma
variable, measured from the peak. Whatever the parameters, the density of s is one smooth hill
with a concave logarithm. We cut it into panels that Gauss's rule integrates to full precision.
A tail is then a sum of positive numbers, so nothing cancels however small it is, and the work
does not grow with the parameters.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.log_gamma import polynomial
from prmlbook._numerics.saddle_point import in_blocks, log_ratio, split, with_complement

_NODES = 16
_DEPTH = 750  # this far below the peak, the exponential of the log density is 0 in floats
_DROP = 10  # the most that the log density may change across a panel
_MAX_STEPS = 100
_EXP_SERIES = [1 / math.factorial(k) for k in range(2, 16)]


class Hill:
    """A density of s whose logarithm is concave, with the value 0 at its peak s = 0.

    `width` is about the width of the peak. Beyond `bend` on either side, the logarithm is a
    straight line or is already below `-_DEPTH`.
    """

    def __init__(self, log_height: Callable[[Array], Array], width: float, bend: float) -> None:
        self._log_height, self.width = log_height, width
        with np.errstate(all="ignore"):
            self.edges = _panel_edges(log_height, width, bend)
        areas = _integrals(self._height, self.edges[:-1], self.edges[1:])
        self._area = math.fsum(areas)
        self._below = np.concatenate([[0], np.cumsum(areas)]) / self._area
        self._above = np.concatenate([np.cumsum(areas[::-1])[::-1], [0]]) / self._area

    def _height(self, s: Array) -> Array:
        with np.errstate(all="ignore"):
            return np.exp(self._log_height(s))

    def density(self, s: Array) -> Array:
        return self._height(s) / self._area

    def tail(self, s: Array, *, upper: bool = False) -> Array:
        """The probability below each s, or above it."""

        def block(s: Array) -> Array:
            s = s.clip(self.edges[0], self.edges[-1])
            panel = np.searchsorted(self.edges[1:-1], s)
            # A tail near 1 is taken from the small one opposite, so that it ends at exactly 1.
            left = self._below[panel] < self._above[panel + 1]
            edge = np.where(left, panel, panel + 1)
            part = np.abs(_integrals(self.density, self.edges[edge], s))
            small = np.where(left, self._below[edge], self._above[edge]) + part
            return np.where(left == upper, 1 - small, small)

        return in_blocks(block, s.ravel(), _NODES).reshape(s.shape)

    def quantile(self, tail: float, *, upper: bool = False) -> float:
        """The s with this probability below it, or above it.

        The logarithm of a tail is concave too, so Newton's method never overshoots from outside.
        """
        outside = self.edges[(self._above if upper else self._below) <= tail]
        s = outside[:1] if upper else outside[-1:]
        for _ in range(_MAX_STEPS):
            reached = self.tail(s, upper=upper)
            miss = np.log(tail / reached)
            s = s + (-miss if upper else miss) * reached / self.density(s)
            if abs(miss[0]) < 1e-10:
                return float(s[0])
        raise ArithmeticError(f"the quantile did not converge in {_MAX_STEPS} steps")

    def central(self, probability: float) -> Array:
        """The two ends of the interval that leaves equal tails."""
        tail = (1 - probability) / 2
        return np.array([self.quantile(tail), self.quantile(tail, upper=True)])


class GammaTails(Hill):
    """Gam(x | a, b) in the variable s = ln(x / mean)."""

    def __init__(self, a: Fraction, b: Fraction) -> None:
        self._mean, shape = split([a / b]), float(a)
        super().__init__(
            lambda s: -shape * _exp_excess(s), min(1, shape**-0.5), 40 + abs(math.log(shape))
        )

    def cdf(self, x: Array) -> Array:
        s = _log_over(x.reshape(1, -1).clip(0), 0, *self._mean)
        return self.tail(s.reshape(x.shape))

    def interval(self, probability: float) -> Array:
        return self._mean.high[0] * np.exp(self.central(probability))


class BetaTails(Hill):
    """Beta(x | a, b) in the variable s = ln(x / (1 - x)) - ln(a / b)."""

    def __init__(self, a: Fraction, b: Fraction) -> None:
        self._odds, self._means = a / b, split([a / (a + b), b / (a + b)])
        n, (p, q) = float(a + b), self._means.high[:, 0]

        def log_height(s: Array) -> Array:
            """-n ln(q e^(-ps) + p e^(qs)). The terms of first order in s cancel exactly."""
            logarithm = np.log1p(q * _exp_excess(-p * s) + p * _exp_excess(q * s))
            if (overflow := np.isinf(logarithm)).any():
                far = np.logaddexp(math.log(q) - p * s, math.log(p) + q * s)
                logarithm = np.where(overflow, far, logarithm)
            return -n * logarithm

        bend = 40 + abs(math.log(a)) + abs(math.log(b))
        super().__init__(log_height, min(1, (n * p * q) ** -0.5), bend)

    def cdf(self, x: Array) -> Array:
        logs = _log_over(*with_complement(x.ravel().clip(0, 1)), *self._means)
        return self.tail((logs[0] - logs[1]).reshape(x.shape))

    def tail_at(self, x: Fraction, *, upper: bool) -> float:
        """The probability below or above one exact point, with 0 < x < 1."""
        return float(self.tail(np.array(_log(x / (1 - x) / self._odds)), upper=upper))

    def interval(self, probability: float) -> Array:
        s, odds = self.central(probability), float(self._odds)
        with np.errstate(over="ignore"):
            return odds / (odds + np.exp(-s))

    def probability_above(self, other: "BetaTails") -> float:
        """Average one distribution's tail over the other, on the panels of both."""
        narrow, wide = (self, other) if self.width < other.width else (other, self)
        shift = _log(narrow._odds / wide._odds)
        edges = np.union1d(narrow.edges, (wide.edges - shift).clip(*narrow.edges[[0, -1]]))
        areas = _integrals(
            lambda s: narrow.density(s) * wide.tail(s + shift, upper=wide is self),
            edges[:-1],
            edges[1:],
        )
        return min(math.fsum(areas), 1.0)


def _panel_edges(log_height: Callable[[Array], Array], width: float, bend: float) -> Array:
    """Start with edges that double outwards, and halve every panel that is too steep."""
    # 2^350 reaches the foot of the widest hill, whose parameter is 10^-100.
    right = np.union1d(width * 2.0 ** np.arange(350), np.arange(0, bend, 2))
    edges = np.concatenate([-right[:0:-1], right])
    for _ in range(_MAX_STEPS):
        heights = log_height(edges)
        first, last = np.flatnonzero(heights > -_DEPTH)[[0, -1]]
        edges, heights = edges[first - 1 : last + 2], heights[first - 1 : last + 2]
        steep = np.abs(np.diff(heights)) > _DROP
        if not steep.any():
            return edges
        edges = np.union1d(edges, (edges[:-1] + edges[1:])[steep] / 2)
    raise ArithmeticError(f"the integral of the density did not converge in {_MAX_STEPS} steps")


@cache
def _gauss_rule() -> tuple[Array, Array]:
    """Nodes and weights on (0, 1)."""
    nodes, weights = np.polynomial.legendre.leggauss(_NODES)
    return (nodes + 1) / 2, weights / 2


def _integrals(f: Callable[[Array], Array], starts: Array, ends: Array) -> Array:
    nodes, weights = _gauss_rule()
    lengths = ends - starts
    return f(starts[:, None] + lengths[:, None] * nodes) @ weights * lengths


def _exp_excess(z: Array) -> Array:
    """e^z - 1 - z."""
    return np.where(np.abs(z) < 0.5, z * z * polynomial(z, _EXP_SERIES), np.expm1(z) - z)


def _log_over(x: Array, x_low: Any, mean: Array, mean_low: Array) -> Array:
    """ln(x / mean) for numbers held in two parts, with all its digits even near 0."""
    with np.errstate(all="ignore"):
        t = ((x - mean) + (x_low - mean_low)) / mean
        return np.where(np.abs(t) < 0.5, np.log1p(t), log_ratio(x, mean))


def _log(ratio: Fraction) -> float:
    """The same for one exact ratio, which may be beyond the range of floats."""
    if abs(ratio - 1) < 0.5:
        return math.log1p(ratio - 1)
    if 1e-300 < ratio < 1e300:
        return math.log(ratio)
    return math.log(ratio.numerator) - math.log(ratio.denominator)
