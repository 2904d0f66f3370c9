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
from functools import cached_property
from typing import Any

import numpy as np

from prmlbook._inputs import Array, Values, unboxed
from prmlbook._numerics.double_double import Pair, two_sum
from prmlbook._numerics.log_gamma import LARGE, polynomial, stirling_remainder

_ATANH_SERIES = [2 / k for k in range(3, 35, 2)]
_SMALL_PEAKS = np.log([m**m / math.factorial(m) * math.exp(-m) for m in range(LARGE)])
# While the parameters add up to less, the textbook formula keeps 13 digits.
_SMALL_TOTAL = 50
# Up to this shape, rounding r costs under 1e-12 of any density that does not underflow.
NARROW_SHAPE = 3000
_BLOCK = 2**16  # numbers that fit in the processor's cache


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


def _excess(top: Array, bottom: Array, t: Array) -> Array:
    """r - 1 - ln r for r = top / bottom, given an accurate t = r - 1.

    Near r = 1 the terms cancel, so a series takes over.
    """
    near = (t > -0.5) & (t < 1)
    if near.all():
        return _excess_series(t)
    result, places = t - log_ratio(top, bottom), np.flatnonzero(near)
    result.put(places, _excess_series(t.take(places)))
    return result


def _excess_series(t: Array) -> Array:
    """t - ln(1 + t). With v = t / (2 + t), the logarithm is 2 (v + v^3 / 3 + ...)."""
    v = t / (2 + t)
    square = v * v
    # Large counts stay near the peak, where a few terms give all 16 digits.
    terms = math.ceil(-16 / math.log10(square.max(initial=1e-16)))
    return v * (t - square * polynomial(square, _ATANH_SERIES[: max(terms, 2)]))


def _log_peak(shape: Any) -> Any:
    """ln(a^a e^-a / Γ(a))."""
    return np.log(shape / (2 * math.pi)) / 2 - stirling_remainder(shape)


class GammaProduct:
    """The logarithm of the product of Gam(x_k | a_k, b) over k. Each column of x is a point.

    With r = x / mean, a factor is its value at the mean times r^(a - 1) e^(-a (r - 1)).
    """

    def __init__(self, shapes: Sequence[Fraction], rate: Fraction) -> None:
        self.shapes = np.array(shapes, dtype=float)
        self.means = split([shape / rate for shape in shapes])
        self.at_means = math.fsum(_log_peak(self.shapes) - np.log(self.means.high[:, 0]))
        self.narrow = _rows(self.shapes > NARROW_SHAPE)
        self.wide = _rows(self.shapes <= NARROW_SHAPE)

    def __call__(self, x: Array, x_low: Any = 0.0) -> Array:
        total: Any = self.at_means
        if self.wide is not None:
            total += self._wide_factors(x[self.wide])
        if self.narrow is not None:
            total += self._narrow_factors(x[self.narrow], (x_low - self.means.low)[self.narrow])
        return _zero_where_undefined(total)

    def _wide_factors(self, x: Array) -> Array:
        """Both terms take the same rounded r, so its error cancels with them."""
        a, means = self.shapes[self.wide], self.means.high[self.wide]
        r = x / means
        logs = np.log(r)
        if not (r.min() > 1e-300 and r.max() < 1e300):
            logs = np.where((x == 0) & (a == 1)[:, None], 0, log_ratio(x, means))  # 0 ln 0 = 0
        r -= 1
        return _weighted_sum(a - 1, logs) - _weighted_sum(a, r)

    def _narrow_factors(self, x: Array, low: Array) -> Array:
        a, means = self.shapes[self.narrow], self.means.high[self.narrow]
        t = x - means
        t += low
        t /= means
        return _weighted_sum(1 - a, _excess(x, means, t)) - t.sum(axis=0)


def _rows(chosen: Any) -> Any:
    """An index that copies nothing if every row is chosen, or None if no row is."""
    return slice(None) if chosen.all() else chosen if chosen.any() else None


def _weighted_sum(weights: Array, rows: Array) -> Array:
    return np.einsum("k,kn->n", weights, rows)  # BLAS may skip a NaN whose weight is 0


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
        if self.trials < m.shape[1]:  # fewer possible counts than points, so look them up
            places = m.astype(np.intp) + np.arange(len(m))[:, None] * (self.trials + 1)
            peak, deviance = (table.take(places) for table in self._tables)
        else:
            peak, deviance = self._terms(m)
        total = (peak.sum(axis=0) + self.constant) - deviance.sum(axis=0)
        return np.where(possible, total, -math.inf)

    def _terms(self, m: Array) -> tuple[Array, Array]:
        """ln Poisson(m_k | m_k), and how far ln Poisson(m_k | N μ_k) lies below it."""
        means, low = self.means
        deviance = np.where(m == 0, means, m * _excess(means, m, ((means - m) + low) / m))
        return _log_poisson_peak(m), deviance

    @cached_property
    def _tables(self) -> tuple[Array, Array]:
        return self._terms(np.tile(np.arange(self.trials + 1.0), (len(self.means.high), 1)))


def _log_poisson_peak(m: Array) -> Array:
    """ln(m^m e^-m / m!) for whole numbers m."""
    large = np.maximum(m, LARGE)
    result = -np.log(2 * math.pi * large) / 2 - stirling_remainder(large)
    small = np.flatnonzero(m < LARGE)
    result.put(small, _SMALL_PEAKS[m.take(small).astype(np.intp)])
    return result


def _zero_where_undefined(log_density: Array) -> Array:
    """NaN comes from a point outside the support, or from a factor 0 times an infinite one."""
    return np.fmax(log_density, -math.inf)
