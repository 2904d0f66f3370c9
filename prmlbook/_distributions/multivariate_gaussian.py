"""The Gaussian distribution in D dimensions (section 1.2.4)."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import LOG_TWO_PI, ratio_divergence, sample_shape
from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import Array, Seed, Values, brief, generator, read_only, real_array, unboxed
from prmlbook._labels import aligned, label_order, labels_of, same_labels
from prmlbook._numerics.decimals import EPSILON, digits, eliminate, to_decimals


class MultivariateGaussian:
    r"""$\mathcal{N}(\mathbf{x} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})$, equation (1.52).

    If the mean or the covariance has pandas labels, they name the components, and labelled
    points are matched to them by name.

    Args:
        mean: $\boldsymbol{\mu}$, shape (D,).
        covariance: $\boldsymbol{\Sigma}$, shape (D, D), symmetric and positive definite.

    Examples:
        >>> import prmlbook as pb
        >>> g = pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, 0], [0, 4]])
        >>> round(g.pdf([0, 0]), 4)
        0.0796
    """

    __slots__ = ("_covariance", "_labels", "_mean", "_root", "_whitener")

    def __init__(self, *, mean: ArrayLike, covariance: ArrayLike) -> None:
        self._labels: Any = labels_of(mean)
        if self._labels is None:
            self._labels = labels_of(covariance, -1)
        for axis in (0, -1):
            covariance = aligned("covariance", covariance, self._labels, axis)
        mu, Sigma = real_array("mean", mean), real_array("covariance", covariance)
        if mu.ndim != 1 or mu.size == 0 or Sigma.shape != 2 * mu.shape:
            raise ValueError(
                f"mean has shape {mu.shape} and covariance {Sigma.shape}; pass (D,) and (D, D)"
            )
        scale = np.sqrt(np.abs(Sigma.diagonal()))
        # The two halves must agree in half of their digits, which are fewer in float32.
        given = np.asarray(covariance).dtype
        tolerance = math.sqrt(np.finfo(np.float32).eps if given == np.float32 else EPSILON)
        if (np.abs(Sigma - Sigma.T) > tolerance * np.outer(scale, scale)).any():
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
        self._labels = None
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
        points = extended_reals("x", aligned("x", x, self._labels, axis=-1))
        if points.shape[-1:] != self._mean.shape:
            raise ValueError(f"x has shape {points.shape}; pass (..., {len(self._mean)})")
        infinite = np.isinf(points).any(axis=-1)
        points = np.where(np.expand_dims(infinite, -1), self._mean, points)
        z = (points - self._mean) @ self._whitener.T
        distance = (z * z).sum(axis=-1)
        constant = len(self._mean) * LOG_TWO_PI + self._log_determinant
        error = EPSILON * np.abs(points - self._mean) @ np.abs(self._whitener.T)
        if ((error * (np.abs(z) + error)).sum(axis=-1) > 1e-10 * (distance + abs(constant))).any():
            raise ValueError(
                "covariance is too nearly singular for float64 to give the density at x; "
                "use less correlated variables (for weights, rescale the inputs with domain=)"
            )
        return unboxed(np.where(infinite, -np.inf, -0.5 * (distance + constant)))

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape (n, D)."""
        noise = generator(rng).standard_normal(sample_shape(n) + self._mean.shape)
        return self._mean + noise @ self._root.T

    @property
    def _log_determinant(self) -> float:
        return float(-2 * np.log(self._whitener.diagonal()).sum())

    def _entropy(self) -> float:
        """(D (1 + ln 2π) + ln |Σ|) / 2, which is (1.110) in D dimensions, in nats."""
        return (len(self._mean) * (1 + LOG_TWO_PI) + self._log_determinant) / 2

    def _divergence(self, q: "MultivariateGaussian") -> float:
        """KL(self || q) in nats, in the coordinates that make q a standard Gaussian."""
        D = len(self._mean)
        if len(q._mean) != D:
            raise ValueError(f"p and q have {D} and {len(q._mean)} dimensions, which differ")
        if self == q:
            return 0.0
        order = list(range(D))
        if self._labels is not None and q._labels is not None:
            order = label_order("p", self._labels, q._labels)
        columns = np.column_stack([self._mean[order] - q._mean, self._root[order]])
        whitened = q._whitener @ columns
        shift, root = whitened[:, 0], whitened[:, 1:]
        variances = np.linalg.svd(root, compute_uv=False) ** 2
        if np.abs(variances - 1).max() < 0.5:  # the usual formula, below, would cancel
            widths = ratio_divergence(variances, np.ones(D)).sum()
        else:
            widths = variances.sum() - D + q._log_determinant - self._log_determinant
        result = float(widths + shift @ shift) / 2
        error = EPSILON * np.abs(q._whitener) @ np.abs(columns)
        if (error * (np.abs(whitened) + error)).sum() > 1e-6 * max(result, 1):
            raise ValueError(
                "the covariance of q is too nearly singular for float64 to give the divergence; "
                "use less correlated variables"
            )
        return result

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MultivariateGaussian):
            return NotImplemented
        labelled = self._labels is not None and other._labels is not None
        return (
            np.array_equal(self._mean, other._mean)
            and np.array_equal(self._covariance, other._covariance)
            and (not labelled or same_labels(self._labels, other._labels))
        )

    def __hash__(self) -> int:
        return hash((*self._mean.flat, *self._covariance.flat))

    def __repr__(self) -> str:
        return (
            f"MultivariateGaussian(mean={brief(self._mean)}, covariance={brief(self._covariance)})"
        )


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
