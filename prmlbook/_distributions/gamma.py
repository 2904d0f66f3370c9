"""The gamma distribution, the conjugate prior for a Gaussian's precision (section 2.3.6)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions import parameters as exact
from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.parameters import Number
from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import Array, Seed, Values, generator, interval_probability, readings, unboxed
from prmlbook._numerics.gamma_information import gamma_divergence, gamma_entropy
from prmlbook._numerics.saddle_point import GammaProduct, density_from_log, in_blocks
from prmlbook._numerics.tails import GammaTails

_MAX_EXACT_DATA = 1000


@dataclass(frozen=True, kw_only=True)
class Gamma:
    r"""The density $b^a \lambda^{a - 1} e^{-b \lambda} / \Gamma(a)$ of equation (2.146).

    Integers and fractions give exact moments. Each parameter may be from $10^{-100}$ to
    $10^{100}$.

    Args:
        shape: $a$.
        rate: $b$. NumPy and SciPy take the scale $1 / b$ instead.

    Examples:
        >>> import prmlbook as pb
        >>> precision = pb.Gamma(shape=4, rate=6)
        >>> precision.mean, precision.mode
        (Fraction(2, 3), Fraction(1, 2))
    """

    shape: Number
    rate: Number

    def __post_init__(self) -> None:
        object.__setattr__(self, "shape", exact.positive_parameter("shape", self.shape))
        object.__setattr__(self, "rate", exact.positive_parameter("rate", self.rate))

    @property
    def mean(self) -> Values:
        """$a / b$, equation (2.147)."""
        a, b = self._fractions
        return exact.like([self.shape, self.rate], a / b)

    @property
    def variance(self) -> Values:
        """$a / b^2$, equation (2.148)."""
        a, b = self._fractions
        return exact.like([self.shape, self.rate], a / b**2)

    @property
    def mode(self) -> Values:
        """$(a - 1) / b$. For $a < 1$ it is 0, where the density is infinite."""
        a, b = self._fractions
        return exact.like([self.shape, self.rate], max(a - 1, Fraction(0)) / b)

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.146). It is 0 for negative `x`."""
        return density_from_log(self.log_pdf(x))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density."""
        points = extended_reals("x", x)
        result = in_blocks(lambda block: self._log_pdf(block[None]), points.ravel())
        return unboxed(result.reshape(points.shape))

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`."""
        return unboxed(self._tails.cdf(extended_reals("x", x)))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        """The ends `(low, high)` of the interval that holds this probability, with equal tails."""
        low, high = self._tails.interval(interval_probability(probability))
        return float(low), float(high)

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws."""
        return generator(rng).standard_gamma(float(self.shape), sample_shape(n)) / float(self.rate)

    def update(self, data: ArrayLike, *, mean: Number) -> "Gamma":
        r"""The posterior for the precision of a Gaussian, equations (2.150) and (2.151).

        It adds $N / 2$ to the shape, and $\sum_n (x_n - \mu)^2 / 2$ to the rate. Up to 1000
        integers or fractions keep the result exact.

        Args:
            data: Observations of the Gaussian.
            mean: Its known mean $\mu$.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Gamma(shape=1, rate=1).update([1, 2, 4], mean=0)
            Gamma(shape=Fraction(5, 2), rate=Fraction(23, 2))
        """
        x, mu = readings("data", data), exact.parameter("mean", mean)
        if len(x) <= _MAX_EXACT_DATA:
            given = [exact.parameter("data", v) for v in np.asarray(data, dtype=object).flat]
            if exact.is_exact([self.shape, self.rate, mu, *given]):
                squares = sum((Fraction(value - mu) ** 2 for value in given), Fraction(0))
                return Gamma(shape=self.shape + Fraction(len(x), 2), rate=self.rate + squares / 2)
        with np.errstate(over="ignore"):
            rate = self.rate + float(np.sum((x - float(mu)) ** 2)) / 2
        if rate > 1e100:
            raise ValueError("data are so far from mean that the rate passes 1e100; rescale them")
        return Gamma(shape=self.shape + len(x) / 2, rate=rate)

    @property
    def _fractions(self) -> list[Fraction]:
        return exact.fractions([self.shape, self.rate])

    @cached_property
    def _log_pdf(self) -> GammaProduct:
        a, b = self._fractions
        return GammaProduct([a], b)

    @cached_property
    def _tails(self) -> GammaTails:
        return GammaTails(*self._fractions)

    def _entropy(self) -> float:
        return gamma_entropy(self._fractions)

    def _divergence(self, q: "Gamma") -> float:
        return gamma_divergence(self._fractions, q._fractions)
