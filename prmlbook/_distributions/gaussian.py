"""The Gaussian distribution in one and in D dimensions (section 1.2.4)."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    generator,
    number,
    observations,
    read_only,
    real_array,
    unboxed,
    whole_number,
)
from prmlbook._numerics.decimals import EPSILON, digits, eliminate, to_decimals

_LOG_TWO_PI = math.log(2 * math.pi)


class Gaussian:
    r"""The distribution $\mathcal{N}(x \mid \mu, \sigma^2)$ of equation (1.46).

    Arrays of means and variances give one distribution for each element, as in a prediction
    at many inputs. Methods broadcast, and return a float when everything is a scalar.

    Args:
        mean: $\mu$.
        variance: $\sigma^2$, positive. Not the standard deviation.

    Examples:
        >>> import prmlbook as pb
        >>> g = pb.Gaussian(mean=1, variance=4)
        >>> g.std, round(g.pdf(1), 4)
        (2.0, 0.1995)
    """

    __slots__ = ("_mean", "_variance")

    def __init__(self, *, mean: ArrayLike = 0.0, variance: ArrayLike = 1.0) -> None:
        means, variances = real_array("mean", mean), real_array("variance", variance)
        if (variances <= 0).any():
            raise ValueError(f"variance is {variances.min():g}; pass a positive value")
        shape = _common_shape("mean and variance", means, variances)
        self._mean = np.broadcast_to(means.copy(), shape)
        self._variance = np.broadcast_to(variances.copy(), shape)

    @classmethod
    def _adopting(cls, mean: Array, variance: Array) -> "Gaussian":
        """From valid arrays of one shape that nobody else holds, without copying them."""
        self = cls.__new__(cls)
        self._mean, self._variance = mean, variance
        return self

    @property
    def mean(self) -> Values:
        r"""$\mu$, equation (1.49)."""
        return read_only(self._mean)

    @property
    def variance(self) -> Values:
        r"""$\sigma^2$, equation (1.51)."""
        return read_only(self._variance)

    @property
    def std(self) -> Values:
        r"""The standard deviation $\sigma$."""
        return read_only(np.sqrt(self._variance))

    @property
    def precision(self) -> Values:
        r"""$\beta = 1 / \sigma^2$."""
        return read_only(1 / self._variance)

    def pdf(self, x: ArrayLike) -> Values:
        """The density at `x`, equation (1.46)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density. Its sum over a sample is the log likelihood, equation (1.54)."""
        with np.errstate(over="ignore"):
            return unboxed(
                -0.5 * (self._standardise(x) ** 2 + np.log(self._variance) + _LOG_TWO_PI)
            )

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`, equation (1.28)."""
        erfc = np.vectorize(math.erfc, otypes=[float])
        return unboxed(erfc(-self._standardise(x) / math.sqrt(2)) / 2)

    def interval(self, probability: float = 0.95) -> tuple[Values, Values]:
        """The ends `(low, high)` of the central interval that holds this probability."""
        from statistics import NormalDist  # slow to import, and rarely needed

        probability = number("probability", probability)
        if not 0 < probability < 1:
            raise ValueError(f"probability is {probability:g}; pass a value between 0 and 1")
        reach = -NormalDist().inv_cdf((1 - probability) / 2) * self.std
        return self.mean - reach, self.mean + reach

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape `(n, *mean.shape)`. `n` may be a shape too."""
        noise = generator(rng).standard_normal(_sample_shape(n) + self._mean.shape)
        return self._mean + self.std * noise

    def _standardise(self, x: ArrayLike) -> Array:
        points = real_array("x", x)
        _common_shape("x and mean", points, self._mean)
        if points.shape[1:] == (1,) and points.shape[:1] == self._mean.shape:
            points = points[:, 0]  # a column of targets, one for each prediction
        return (points - self._mean) / self.std

    def __repr__(self) -> str:
        return f"Gaussian(mean={brief(self._mean)}, variance={brief(self._variance)})"


class MultivariateGaussian:
    r"""$\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})$, equation (1.52).

    Args:
        mean: $\boldsymbol{\mu}$, shape (D,).
        covariance: $\boldsymbol{\Sigma}$, shape (D, D), symmetric and positive definite.

    Examples:
        >>> import prmlbook as pb
        >>> g = pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, 0], [0, 4]])
        >>> round(g.pdf([0, 0]), 4)
        0.0796
    """

    __slots__ = ("_covariance", "_mean", "_root", "_whitener")

    def __init__(self, *, mean: ArrayLike, covariance: ArrayLike) -> None:
        mu, Sigma = real_array("mean", mean), real_array("covariance", covariance)
        if mu.ndim != 1 or mu.size == 0 or Sigma.shape != 2 * mu.shape:
            raise ValueError(
                f"mean has shape {mu.shape} and covariance {Sigma.shape}; pass (D,) and (D, D)"
            )
        scale = np.sqrt(np.abs(Sigma.diagonal()))
        if (np.abs(Sigma - Sigma.T) > 1e-8 * np.outer(scale, scale)).any():
            raise ValueError("covariance is not symmetric; make it equal to its transpose")
        self._mean = mu.copy()
        self._covariance: Array = Sigma / 2 + Sigma.T / 2
        self._root, self._whitener = _factorise(self._covariance)

    @classmethod
    def _from_factors(
        cls, mean: Array, covariance: Array, root: Array, whitener: Array
    ) -> "MultivariateGaussian":
        """For a covariance so thin that rounding it would spoil its triangular factors."""
        self = cls.__new__(cls)
        self._mean, self._covariance, self._root, self._whitener = mean, covariance, root, whitener
        return self

    @property
    def mean(self) -> Array:
        r"""$\boldsymbol{\mu}$, shape (D,)."""
        return read_only(self._mean)

    @property
    def covariance(self) -> Array:
        r"""$\boldsymbol{\Sigma}$, shape (D, D)."""
        return read_only(self._covariance)

    @property
    def std(self) -> Array:
        """The standard deviation of each component, shape (D,)."""
        return read_only(np.sqrt(self._covariance.diagonal()))

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (1.52), at points of shape (..., D)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density at points of shape (..., D)."""
        points = real_array("x", x)
        if points.shape[-1:] != self._mean.shape:
            raise ValueError(f"x has shape {points.shape}; pass (..., {len(self._mean)})")
        z = (points - self._mean) @ self._whitener.T
        distance = (z * z).sum(axis=-1)
        constant = len(self._mean) * _LOG_TWO_PI - 2 * np.log(self._whitener.diagonal()).sum()
        slack = EPSILON * np.abs(points - self._mean) @ np.abs(self._whitener.T)
        if ((slack * (np.abs(z) + slack)).sum(axis=-1) > 1e-10 * (distance + abs(constant))).any():
            raise ValueError(
                "covariance is too nearly singular for float64 to give the density at x; "
                "use less correlated variables (for weights, rescale the inputs with domain=)"
            )
        return unboxed(-0.5 * (distance + constant))

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape (n, D)."""
        noise = generator(rng).standard_normal(_sample_shape(n) + self._mean.shape)
        return self._mean + noise @ self._root.T

    def __repr__(self) -> str:
        return (
            f"MultivariateGaussian(mean={brief(self._mean)}, covariance={brief(self._covariance)})"
        )


def fit_gaussian(samples: ArrayLike, *, unbiased: bool = False) -> Any:
    r"""The maximum likelihood Gaussian, equations (1.55) and (1.56).

    Args:
        samples: Shape (N,), or (N, D) with one observation in each row.
        unbiased: Divide the variance by $N - 1$ in place of $N$, equation (1.59).

    Returns:
        A `Gaussian`, or a `MultivariateGaussian` if there are several columns.

    Examples:
        >>> import prmlbook as pb
        >>> pb.fit_gaussian([1, 2, 4])
        Gaussian(mean=2.33333, variance=1.55556)
        >>> pb.fit_gaussian([1, 2, 4], unbiased=True)
        Gaussian(mean=2.33333, variance=2.33333)
    """
    data = observations("samples", samples)
    columns = np.ascontiguousarray(np.atleast_2d(data.T))
    D, N = columns.shape
    if N <= D or (columns == columns[:, :1]).all(axis=1).any():
        raise ValueError(
            "samples have no spread in some direction, so the variance would be 0; "
            f"pass at least {D + 1} distinct observations, with no constant column"
        )
    with np.errstate(all="ignore"):
        # Centre before squaring: E[x^2] - E[x]^2 cancels when the mean is large.
        # The second centring removes the rounding error of the first mean.
        mean = columns.mean(axis=1)
        deviations = columns - mean[:, None]
        correction = deviations.mean(axis=1)
        deviations -= correction[:, None]
        squares = deviations @ deviations.T if D > 1 else (deviations**2).sum(keepdims=True)
        covariance = squares / (N - 1 if unbiased else N)
    if not np.isfinite(covariance).all() or covariance.diagonal().min() < 1e-307:
        raise ValueError("the variance of samples is outside the range of float64; rescale them")
    mean += correction
    if D == 1:
        return Gaussian(mean=mean[0], variance=covariance[0, 0])
    scale = np.sqrt(covariance.diagonal())
    if np.linalg.eigvalsh(covariance / scale / scale[:, None])[0] < 1e-14 * D:
        raise ValueError("the columns of samples are linearly dependent; drop a redundant one")
    return MultivariateGaussian(mean=mean, covariance=covariance)


def _factorise(covariance: Array) -> tuple[Array, Array]:
    """The Cholesky factor and its inverse."""
    problem = ValueError(
        "covariance is not positive definite; give every direction a positive variance"
    )
    try:
        root = np.linalg.cholesky(covariance).astype(np.float64)
    except np.linalg.LinAlgError:
        raise problem from None
    scale = np.sqrt(covariance.diagonal())
    inverse = np.linalg.inv((root / scale[:, None]).T).T
    if np.abs(inverse).max() < 100:
        return root, inverse / scale
    # Strong correlations cancel digits in the factorisation.
    with digits(60):
        factors = eliminate(to_decimals(covariance))
        if factors is None:
            raise problem
        return root, (factors[0] / np.sqrt(factors[1])[:, None]).astype(np.float64)


def _common_shape(names: str, first: Array, second: Array) -> tuple[int, ...]:
    try:
        return np.broadcast_shapes(first.shape, second.shape)
    except ValueError:
        raise ValueError(
            f"{names} have shapes {first.shape} and {second.shape}; pass shapes that broadcast"
        ) from None


def _sample_shape(n: int | tuple[int, ...]) -> tuple[int, ...]:
    return tuple(whole_number("n", size, 0) for size in (n if isinstance(n, tuple) else (n,)))
