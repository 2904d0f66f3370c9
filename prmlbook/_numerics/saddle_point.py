"""Gamma, Dirichlet and multinomial log densities that keep their digits at any size.

With 10^9 trials, the terms of the textbook formula are near 10^10 and their sum is near -10, so
nine digits cancel. Loader's saddle-point form does that cancelling by algebra. Stirling's formula
turns each factor into a small constant minus k (r - 1 - ln r), where r is 1 at the peak.

Near the peak only r - 1 matters. So the peak's position is found as an exact fraction, and is
subtracted in two parts: the nearest float, and then what that float left out.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from prmlbook._inputs import Array, Values, unboxed
from prmlbook._numerics.double_double import Pair, two_sum
from prmlbook._numerics.log_gamma import LARGE, polynomial, stirling_remainder

_ATANH_SERIES = [2 / k for k in range(3, 35, 2)]
_SMALL_REMAINDERS = stirling_remainder(np.arange(LARGE).clip(1))
# While the parameters add up to less, the textbook formula keeps 13 digits.
_SMALL_TOTAL = 50
_BLOCK = 2**14  # numbers that fit in the processor's cache


def in_blocks(f: Callable[[Array], Array], points: Array, width: int = 1) -> Array:
    """f of the rows of `points`, a block at a time. f holds `width` numbers for each row."""
    result, step = np.empty(len(points)), max(1, _BLOCK // width)
    with np.errstate(all="ignore"):  # the ends of a support give ln 0 and 0 / 0, which f replaces
        for start in range(0, len(points), step):
            result[start : start + step] = f(points[start : start + step])
    return result


def density_from_log(log_density: Values) -> Values:
    """The density, which is infinite where it is too large for a float."""
    with np.errstate(over="ignore"):
        return unboxed(np.exp(log_density))


def split(values: Sequence[Fraction]) -> Pair:
    """Two columns: the nearest floats, and what they leave out."""
    high = [float(value) for value in values]
    low = [float(value - Fraction(h)) for value, h in zip(values, high, strict=True)]
    return Pair(np.array(high)[:, None], np.array(low)[:, None])


def with_complement(x: Array) -> Pair:
    """The rows x and 1 - x, and the error in rounding each."""
    complement = two_sum(1.0, -x)
    return Pair(np.stack([x, complement.high]), np.stack([np.zeros_like(x), complement.low]))


def log_ratio(top: Any, bottom: Any) -> Array:
    """ln(top / bottom), even where the ratio is too large or too small for a float."""
    result = np.log(top / bottom)
    if (extreme := np.abs(result) > 700).any():
        return np.where(extreme, np.log(top) - np.log(bottom), result)
    return result


def _excess(top: Array, bottom: Array, difference: Array) -> Array:
    """r - 1 - ln r for r = top / bottom, given an accurate top - bottom."""
    t = difference / bottom
    v = t / (2 + t)  # then ln r = 2 (v + v^3 / 3 + ...), and t - 2 v = t v
    square = v * v
    series = v * (t - square * polynomial(square, _ATANH_SERIES))
    near = square < 1 / 9
    return series if near.all() else np.where(near, series, t - log_ratio(top, bottom))


def _log_peak(shape: Any) -> Any:
    """ln(a^a e^-a / Γ(a))."""
    return np.log(shape / (2 * math.pi)) / 2 - stirling_remainder(shape)


class GammaProduct:
    """The logarithm of the product of Gam(x_k | a_k, b) over k. Each column of x is a point."""

    def __init__(self, shapes: Sequence[Fraction], rate: Fraction) -> None:
        self.shapes = np.array(shapes, dtype=float)[:, None]
        self.means = split([shape / rate for shape in shapes])
        self.peaks = _log_peak(self.shapes)
        self.at_zero = np.select(
            [self.shapes < 1, self.shapes > 1], [math.inf, -math.inf], math.log(rate)
        )

    def __call__(self, x: Array, x_low: Any = 0.0) -> Array:
        difference = (x - self.means.high) + (x_low - self.means.low)
        terms = self.peaks - np.log(x) - self.shapes * _excess(x, self.means.high, difference)
        if not x.all():
            terms = np.where(x == 0, self.at_zero, terms)
        return _zero_where_undefined(terms.sum(axis=0))


class LogDirichlet:
    """ln Dir(x | α). Each column of x is a point that sums to 1."""

    def __init__(self, alpha: Sequence[Fraction]) -> None:
        total = sum(alpha, Fraction(0))
        self.powers = np.array([a - 1 for a in alpha], dtype=float)[:, None]
        self.gammas = GammaProduct(alpha, total) if total > _SMALL_TOTAL else None
        if self.gammas:
            # Dir(x | α) is the product of Gam(x_k | α_k, α_0), divided by Gam(1 | α_0, α_0).
            self.constant = -_log_peak(float(total))
        else:
            self.constant = math.lgamma(total) - math.fsum(map(math.lgamma, alpha))

    def __call__(self, x: Array, x_low: Any = 0.0) -> Array:
        if self.gammas:
            return self.constant + self.gammas(x, x_low)
        terms = self.powers * np.log(x)
        if not x.all():
            terms[(x == 0) & (self.powers == 0)] = 0  # 0 ln 0 = 0
        return self.constant + _zero_where_undefined(terms.sum(axis=0))


class LogMultinomial:
    """ln Mult(m | μ, N). Each column of m is a point.

    It is the product of Poisson(m_k | N μ_k) over k, divided by Poisson(N | N).
    """

    def __init__(self, trials: int, mu: Sequence[Fraction]) -> None:
        self.trials, self.means = trials, split([trials * p for p in mu])
        self.constant = -_log_poisson_peak(np.array([float(trials)]))

    def __call__(self, counts: Array) -> Array:
        whole = ((counts >= 0) & (counts == np.floor(counts))).all(axis=0)
        possible = whole & (counts.sum(axis=0) == float(self.trials))
        m = counts if possible.all() else np.where(possible, counts, 0)
        means, low = self.means
        deviance = np.where(m == 0, means, m * _excess(means, m, (means - m) + low))
        peak = _log_poisson_peak(m).sum(axis=0) + self.constant
        return np.where(possible, peak - deviance.sum(axis=0), -math.inf)


def _log_poisson_peak(m: Array) -> Array:
    """ln(m^m e^-m / m!) for whole numbers m."""
    remainder = stirling_remainder(np.maximum(m, LARGE))
    small = m < LARGE
    remainder[small] = _SMALL_REMAINDERS[m[small].astype(np.intp)]
    return np.where(m == 0, 0, -np.log(2 * math.pi * np.maximum(m, 1)) / 2 - remainder)


def _zero_where_undefined(log_density: Array) -> Array:
    """NaN comes from a point outside the support, or from a factor 0 times an infinite one."""
    return np.fmax(log_density, -math.inf)
