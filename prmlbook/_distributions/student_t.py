"""Student's t-distribution, in one dimension and in several (section 2.3.7)."""

import math
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import (
    LOG_TWO_PI,
    Gaussian,
    aligned_axes,
    broadcastable,
    elementwise,
    same_axes,
    sample_shape,
)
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
    read_only,
    unboxed,
)
from prmlbook._numerics.log_gamma import stirling_remainder
from prmlbook._numerics.tails import BetaTails


class StudentT:
    r"""The density $\operatorname{St}(x \mid \mu, \lambda, \nu)$ of equation (2.159).

    Arrays of locations and precisions give one distribution for each element, and broadcast
    and match pandas labels as in `Gaussian`. They share one $\nu$.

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

    def __init__(
        self, *, location: ArrayLike = 0.0, precision: ArrayLike = 1.0, degrees_of_freedom: float
    ) -> None:
        names = "location", "precision"
        self._labels, self._location, self._precision = elementwise(names, location, precision)
        self._nu = _checked(degrees_of_freedom)

    @property
    def location(self) -> Values:
        r"""$\mu$."""
        return read_only(self._location)

    @property
    def precision(self) -> Values:
        r"""$\lambda$."""
        return read_only(self._precision)

    @property
    def degrees_of_freedom(self) -> float:
        r"""$\nu$."""
        return self._nu

    @property
    def mean(self) -> Values:
        r"""$\mu$, equation (2.164). It exists only for $\nu > 1$."""
        _require_mean(self._nu)
        return self.location

    @property
    def variance(self) -> Values:
        r"""$\nu / ((\nu - 2) \lambda)$, equation (2.165). It is infinite for $1 < \nu \le 2$."""
        _require_mean(self._nu)
        return (_inflation(self._nu) if self._nu > 2 else math.inf) / self.precision

    @property
    def mode(self) -> Values:
        r"""$\mu$, equation (2.166)."""
        return self.location

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.159)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density."""
        z, precision = self._standardise(x)
        return unboxed(_log_shape(np.abs(z), self._nu, 1) + (np.log(precision) - LOG_TWO_PI) / 2)

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`."""
        z = self._standardise(x)[0]
        if math.isinf(self.degrees_of_freedom):
            return Gaussian().cdf(z)
        with np.errstate(divide="ignore"):
            tail = self._tails.tail(np.asarray(2 * np.log(np.abs(z))), upper=True) / 2
        return unboxed(np.where(z < 0, tail, 1 - tail))

    def interval(self, probability: float = 0.95) -> tuple[Values, Values]:
        """The ends `(low, high)` of the central interval that holds this probability."""
        inside = interval_probability(probability)
        if math.isinf(self.degrees_of_freedom):
            z = Gaussian().interval(inside)[1]
        else:
            with np.errstate(over="ignore"):
                z = np.exp(self._tails.quantile(min(inside, 1 - inside), upper=inside > 0.5) / 2)
        reach = float(z) / unboxed(np.sqrt(self._precision))
        return self.location - reach, self.location + reach

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        r"""Independent draws: a Gaussian with a random precision, equation (2.160).

        Below about $\nu = 0.03$, some draws are too large for float64, and are infinite.
        """
        random, shape = generator(rng), sample_shape(n) + self._location.shape
        widths = _widths(self.degrees_of_freedom, shape, random)
        return self.location + widths * random.standard_normal(shape) / np.sqrt(self._precision)

    def _standardise(self, x: ArrayLike) -> tuple[Array, Array]:
        """(x - μ) √λ, and λ in a shape that matches it."""
        points = extended_reals("x", aligned_axes("x", x, self._labels))
        points, location = broadcastable("x and location", points, self._location)
        precision = self._precision.reshape(location.shape)
        return (points - location) * np.sqrt(precision), precision

    def _named(self, labels: tuple[Any, ...]) -> "StudentT":
        self._labels = labels
        return self

    @cached_property
    def _tails(self) -> BetaTails:
        """Those of ln z², since z² / ν is the odds of a Beta(1/2, ν/2) variable."""
        return BetaTails(Fraction(1, 2), Fraction(self.degrees_of_freedom) / 2)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, StudentT):
            return NotImplemented
        return (
            self._nu == other._nu
            and np.array_equal(self._location, other._location)
            and np.array_equal(self._precision, other._precision)
            and same_axes(self._labels, other._labels)
        )

    def __hash__(self) -> int:
        return hash((*self._location.flat, *self._precision.flat, self._nu))

    def __repr__(self) -> str:
        show = brief if self._location.ndim else repr
        return (
            f"StudentT(location={show(self.location)}, precision={show(self.precision)}, "
            f"degrees_of_freedom={self._nu})"
        )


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

    @classmethod
    def _from_gaussian(cls, gaussian: MultivariateGaussian, nu: float) -> "MultivariateStudentT":
        """With the mean and the precision of this Gaussian as its location and precision."""
        self = cls.__new__(cls)
        self._gaussian, self._nu = gaussian, float(nu)
        return self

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
    if nu < 0.1:  # η would underflow. A Gam(a) draw is a Gam(a + 1) draw times uniform^(1/a).
        larger = random.standard_gamma(nu / 2 + 1, shape)
        with np.errstate(over="ignore"):
            return np.exp(np.log(nu / 2 / larger) / 2 + random.standard_exponential(shape) / nu)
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
