"""Student's t-distribution, in one dimension and in several (section 2.3.7)."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import LOG_TWO_PI, Gaussian, sample_shape
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._distributions.parameters import positive_parameter
from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    generator,
    interval_probability,
    number,
    positive,
    unboxed,
)
from prmlbook._numerics.log_gamma import stirling_remainder
from prmlbook._numerics.tails import BetaTails


@dataclass(frozen=True, kw_only=True)
class StudentT:
    r"""The density $\operatorname{St}(x \mid \mu, \lambda, \nu)$ of equation (2.159).

    Args:
        location: $\mu$.
        precision: $\lambda$. It is not 1 / variance. SciPy's scale is $1 / \sqrt{\lambda}$.
        degrees_of_freedom: $\nu > 0$. 1 gives the Cauchy distribution, and `inf` the Gaussian.

    Examples:
        >>> import prmlbook as pb
        >>> t = pb.StudentT(degrees_of_freedom=4)
        >>> t.variance, round(t.interval(0.95)[1], 3)
        (2.0, 2.776)
    """

    location: float = 0.0
    precision: float = 1.0
    degrees_of_freedom: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "location", number("location", self.location))
        object.__setattr__(self, "precision", positive("precision", self.precision))
        object.__setattr__(self, "degrees_of_freedom", _checked(self.degrees_of_freedom))

    @property
    def mean(self) -> float:
        r"""$\mu$, equation (2.164). It exists only for $\nu > 1$."""
        _require_mean(self.degrees_of_freedom)
        return self.location

    @property
    def variance(self) -> float:
        r"""$\nu / ((\nu - 2) \lambda)$, equation (2.165). It is infinite for $1 < \nu \le 2$."""
        _require_mean(nu := self.degrees_of_freedom)
        return _inflation(nu) / self.precision if nu > 2 else math.inf

    @property
    def mode(self) -> float:
        r"""$\mu$, equation (2.166)."""
        return self.location

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.159)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density."""
        shape = _log_shape(np.abs(self._standardised(x)), self.degrees_of_freedom, 1)
        return unboxed(shape + (math.log(self.precision) - LOG_TWO_PI) / 2)

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`."""
        z = self._standardised(x)
        if math.isinf(self.degrees_of_freedom):
            return Gaussian().cdf(z)
        with np.errstate(divide="ignore"):
            tail = self._tails.tail(np.asarray(2 * np.log(np.abs(z))), upper=True) / 2
        return unboxed(np.where(z < 0, tail, 1 - tail))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        """The ends `(low, high)` of the central interval that holds this probability."""
        inside = interval_probability(probability)
        if math.isinf(self.degrees_of_freedom):
            z = Gaussian().interval(inside)[1]
        else:
            with np.errstate(over="ignore"):
                z = np.exp(self._tails.quantile(min(inside, 1 - inside), upper=inside > 0.5) / 2)
        reach = float(z) / math.sqrt(self.precision)
        return self.location - reach, self.location + reach

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws: a Gaussian with a random precision, equation (2.160)."""
        random, shape = generator(rng), sample_shape(n)
        widths = _widths(self.degrees_of_freedom, shape, random)
        return self.location + widths * random.standard_normal(shape) / math.sqrt(self.precision)

    def _standardised(self, x: ArrayLike) -> Array:
        return (extended_reals("x", x) - self.location) * math.sqrt(self.precision)

    @cached_property
    def _tails(self) -> BetaTails:
        """Those of ln z², since z² / ν is the odds of a Beta(1/2, ν/2) variable."""
        return BetaTails(Fraction(1, 2), Fraction(self.degrees_of_freedom) / 2)


class MultivariateStudentT:
    r"""Student's t-distribution in $D$ dimensions, equation (2.162).

    Args:
        location: $\boldsymbol{\mu}$, shape (D,). pandas labels name the components.
        precision: $\boldsymbol{\Lambda}$, shape (D, D), symmetric and positive definite.
        degrees_of_freedom: $\nu > 0$, or `inf`.

    Examples:
        >>> import numpy as np, prmlbook as pb
        >>> t = pb.MultivariateStudentT(location=[0, 0], precision=np.eye(2), degrees_of_freedom=3)
        >>> t.variance.round(9)
        array([3., 3.])
    """

    __slots__ = ("_gaussian", "_nu")

    def __init__(
        self, *, location: ArrayLike, precision: ArrayLike, degrees_of_freedom: float
    ) -> None:
        self._nu = _checked(degrees_of_freedom)
        self._gaussian = MultivariateGaussian._of_precision(location, precision)

    @property
    def location(self) -> Array:
        r"""$\boldsymbol{\mu}$, shape (D,)."""
        return self._gaussian.mean

    @property
    def precision(self) -> Array:
        r"""$\boldsymbol{\Lambda}$, shape (D, D)."""
        return self._gaussian.precision

    @property
    def degrees_of_freedom(self) -> float:
        r"""$\nu$."""
        return self._nu

    @property
    def mean(self) -> Array:
        r"""$\boldsymbol{\mu}$, equation (2.164). It exists only for $\nu > 1$."""
        _require_mean(self._nu)
        return self.location

    @property
    def covariance(self) -> Array:
        r"""$\nu \boldsymbol{\Lambda}^{-1} / (\nu - 2)$, equation (2.165), for $\nu > 2$."""
        if self._nu <= 2:
            raise ValueError(f"degrees_of_freedom is {self._nu:g}; a covariance needs more than 2")
        return _inflation(self._nu) * self._gaussian.covariance

    @property
    def variance(self) -> Array:
        """The variance of each component, shape (D,)."""
        return self.covariance.diagonal()

    @property
    def mode(self) -> Array:
        r"""$\boldsymbol{\mu}$, equation (2.166)."""
        return self.location

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.162), at points of shape (..., D)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density at points of shape (..., D)."""
        gaussian, D = self._gaussian, len(self.location)
        shape = _log_shape(gaussian.mahalanobis(x), self._nu, D)
        return unboxed(shape - (D * LOG_TWO_PI + gaussian._log_determinant) / 2)

    def interval(self, probability: float = 0.95) -> tuple[Array, Array]:
        """For each component alone, the ends `(low, high)` of its central interval."""
        reach = StudentT(degrees_of_freedom=self._nu).interval(probability)[1] * self._gaussian.std
        return self.location - reach, self.location + reach

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape (n, D), by equation (2.161)."""
        random, shape = generator(rng), sample_shape(n)
        noise = random.standard_normal(shape + self.location.shape) @ self._gaussian._root.T
        return self.location + _widths(self._nu, shape, random)[..., None] * noise

    def __repr__(self) -> str:
        return (
            f"MultivariateStudentT(location={brief(self.location)}, "
            f"precision={brief(self.precision)}, degrees_of_freedom={self._nu:g})"
        )


def _checked(nu: Any) -> float:
    if isinstance(nu, float) and nu == math.inf:
        return math.inf
    return float(positive_parameter("degrees_of_freedom", nu))


def _require_mean(nu: float) -> None:
    if nu <= 1:
        raise ValueError(
            f"degrees_of_freedom is {nu:g}, so the tails are too heavy for a mean or a variance; "
            "use the mode and an interval"
        )


def _inflation(nu: float) -> float:
    return 1.0 if math.isinf(nu) else nu / (nu - 2)


def _widths(nu: float, shape: tuple[int, ...], random: "np.random.Generator") -> Array:
    """1 / sqrt(η), for η drawn from Gam(ν/2, ν/2)."""
    if math.isinf(nu):
        return np.ones(shape)
    return np.sqrt(nu / 2 / random.standard_gamma(nu / 2, shape))


def _log_shape(distance: Array, nu: float, D: int) -> Array:
    """The log density at Δ, less that of the limiting Gaussian at its mean."""
    with np.errstate(over="ignore", divide="ignore"):
        if math.isinf(nu):
            return -(distance**2) / 2
        logarithm = np.log1p(distance**2 / nu)
        if (overflow := np.isinf(logarithm)).any():
            logarithm = np.where(overflow, 2 * np.log(distance) - math.log(nu), logarithm)
    # ln Γ(a + h) - ln Γ(a) - h ln a by Stirling's formula, where the large terms cancel exactly.
    a, h = nu / 2, D / 2
    remainders = stirling_remainder(a + h) - stirling_remainder(a)
    return (a + h - 0.5) * math.log1p(h / a) - h + remainders - (a + h) * logarithm
