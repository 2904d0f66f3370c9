"""The Gaussian distribution in D dimensions (sections 1.2.4 and 2.3)."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import LOG_TWO_PI, Gaussian, ratio_divergence, sample_shape
from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    generator,
    number,
    read_only,
    real_array,
    unboxed,
)
from prmlbook._labels import (
    aligned,
    aligned_square,
    first_labels,
    label_order,
    labels_of,
    same_labels,
)
from prmlbook._numerics.cholesky import factorise, symmetric
from prmlbook._numerics.decimals import EPSILON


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
        self._labels: Any = first_labels(labels_of(mean), labels_of(covariance, -1))
        covariance = aligned_square("covariance", covariance, self._labels)
        mu, Sigma = real_array("mean", mean), real_array("covariance", covariance)
        if mu.ndim != 1 or mu.size == 0 or Sigma.shape != 2 * mu.shape:
            raise ValueError(
                f"mean has shape {mu.shape} and covariance {Sigma.shape}; pass (D,) and (D, D)"
            )
        self._mean = mu.copy()
        self._covariance: Array = symmetric("covariance", covariance)
        self._root, self._whitener = factorise("covariance", self._covariance)

    @classmethod
    def _from_factors(
        cls, mean: Array, covariance: Array, root: Array, whitener: Array
    ) -> "MultivariateGaussian":
        """For a covariance so thin that rounding it would spoil its triangular factors."""
        self = cls.__new__(cls)
        self._mean, self._covariance, self._root, self._whitener = mean, covariance, root, whitener
        self._labels = None
        return self

    @classmethod
    def _of_precision(cls, location: ArrayLike, precision: ArrayLike) -> "MultivariateGaussian":
        labels = first_labels(labels_of(location), labels_of(precision, -1))
        mu = real_array("location", location).copy()
        Lambda = symmetric("precision", aligned_square("precision", precision, labels))
        if mu.ndim != 1 or Lambda.shape != 2 * mu.shape:
            raise ValueError(
                f"location has shape {mu.shape} and precision {Lambda.shape}; pass (D,) and (D, D)"
            )
        whitener, root = (factor.T for factor in factorise("precision", Lambda))
        return cls._from_factors(mu, root @ root.T, root, whitener)._named(labels)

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

    @property
    def variance(self) -> Array:
        """The variance of each component, shape (D,)."""
        return read_only(self._covariance.diagonal())

    @property
    def mode(self) -> Array:
        r"""$\boldsymbol{\mu}$, where the density is highest."""
        return self.mean

    @property
    def precision(self) -> Array:
        r"""$\boldsymbol{\Lambda} = \boldsymbol{\Sigma}^{-1}$, equation (2.68)."""
        return read_only(self._whitener.T @ self._whitener)

    def mahalanobis(self, x: ArrayLike) -> Values:
        r"""The distance $\Delta$ of equation (2.44), not its square, at points (..., D)."""
        return unboxed(np.sqrt(self._squared_distance(x)))

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (1.52), at points of shape (..., D)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density at points of shape (..., D)."""
        constant = len(self._mean) * LOG_TWO_PI + self._log_determinant
        return unboxed(-0.5 * (self._squared_distance(x, abs(constant)) + constant))

    def interval(self, probability: float = 0.95) -> tuple[Values, Values]:
        """For each component alone, the ends `(low, high)` of its central interval."""
        return Gaussian(mean=self._mean, variance=self.variance).interval(probability)

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape (n, D)."""
        noise = generator(rng).standard_normal(sample_shape(n) + self._mean.shape)
        return self._mean + noise @ self._root.T

    def marginal(self, components: Iterable[Any]) -> "MultivariateGaussian":
        """The distribution of these components alone, in this order, equation (2.98).

        Components are counted from 0, or named if they have pandas labels.
        """
        a = self._positions(components)
        part = _with_spread(self._mean[a], self._covariance[np.ix_(a, a)], self._root[a])
        return part._named(None if self._labels is None else self._labels[a])

    def conditional(self, observed: Mapping[Any, float]) -> "MultivariateGaussian":
        """The distribution of the other components, equation (2.96).

        Args:
            observed: The value of each observed component, by its position or its label.

        Examples:
            >>> import prmlbook as pb
            >>> g = pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 1], [1, 2]])
            >>> g.conditional({1: 3})
            MultivariateGaussian(mean=[1.5], covariance=[[1.5]])
        """
        if not hasattr(observed, "items"):
            raise TypeError("observed must map components to values, as in {1: 0.7}")
        b = self._positions(observed.keys())
        a = [i for i in range(len(self._mean)) if i not in b]
        if not a:
            raise ValueError("every component is observed; leave at least one out")
        x_b = np.array([number(f"observed[{key!r}]", value) for key, value in observed.items()])
        W = self._whitener
        rest = with_exponent(self._mean[a], W[:, a], W[:, b] @ (self._mean[b] - x_b))
        return rest._named(None if self._labels is None else self._labels[a])

    def linear(
        self, A: ArrayLike, *, offset: ArrayLike = 0.0, noise_covariance: ArrayLike
    ) -> "MultivariateGaussian":
        r"""The distribution of $\mathbf{y} = \mathbf{A}\mathbf{x} + \mathbf{b}$ plus noise (2.115).

        Args:
            A: One row for each component of $\mathbf{y}$.
            offset: $\mathbf{b}$.
            noise_covariance: $\mathbf{L}^{-1}$. A single number is the variance of each component,
                and may be 0.
        """
        matrix, b, noise, labels = self._measurement(A, offset, noise_covariance)
        spread = matrix @ self._root
        noise_root = factorise("noise_covariance", noise)[0] if noise.any() else noise
        mean, covariance = matrix @ self._mean + b, noise + spread @ spread.T
        return _with_spread(mean, covariance, np.hstack([spread, noise_root]))._named(labels)

    def update_linear(
        self, y: ArrayLike, A: ArrayLike, *, offset: ArrayLike = 0.0, noise_covariance: ArrayLike
    ) -> "MultivariateGaussian":
        r"""The posterior (2.116) of $\mathbf{x}$, once the $\mathbf{y}$ of `linear` is observed.

        Examples:
            >>> import prmlbook as pb
            >>> prior = pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, 0], [0, 1]])
            >>> prior.update_linear([3], [[1, 1]], noise_covariance=1).mean
            array([1., 1.])
        """
        matrix, b, noise, labels = self._measurement(A, offset, noise_covariance, labels_of(y))
        observed = np.atleast_1d(real_array("y", aligned("y", y, labels)))
        if observed.shape != b.shape:
            raise ValueError(f"y has shape {observed.shape}; pass one value for each row of A")
        noise_whitener = factorise("noise_covariance", noise)[1]
        rows = np.vstack([self._whitener, noise_whitener @ matrix])

        def measured_from(origin: Array) -> MultivariateGaussian:
            of_prior = self._whitener @ (self._mean - origin)
            of_data = noise_whitener @ (observed - b - matrix @ origin)
            return with_exponent(origin, rows, np.concatenate([of_prior, of_data]))

        # A long step from the prior's mean cancels digits. A second, short step restores them.
        return measured_from(measured_from(self._mean).mean)._named(self._labels)

    def update(self, data: ArrayLike, *, noise_covariance: ArrayLike) -> "MultivariateGaussian":
        r"""The posterior of an unknown mean that has this prior (Exercise 2.40).

        Args:
            data: Readings of that mean, shape (N, D).
            noise_covariance: The known covariance $\boldsymbol{\Sigma}$ of each reading.
        """
        x, labels = self._rows(data)
        if not len(x):
            return self
        noise_covariance = aligned_square("noise_covariance", noise_covariance, labels)
        of_mean = real_array("noise_covariance", noise_covariance) / len(x)
        return self.update_linear(x.mean(axis=0), np.eye(x.shape[1]), noise_covariance=of_mean)

    def _rows(self, data: ArrayLike) -> tuple[Array, Any]:
        """Zero or more observations of the whole vector, and the labels of its components."""
        D = len(self._mean)
        if D == 1 and labels_of(data) is not None and np.ndim(data) == 1:
            data = np.asarray(data)  # its index names the observations, not the components
        labels = first_labels(self._labels, labels_of(data, -1))
        x = real_array("data", aligned("data", data, labels, -1))
        if x.size and x.shape[1:] != (D,) and x.shape != (D,) and not D == x.ndim == 1:
            raise ValueError(f"data has shape {x.shape}; pass (N, {D})")
        return x.reshape(-1, D), labels

    def _measurement(
        self, A: ArrayLike, offset: ArrayLike, covariance: ArrayLike, y_labels: Any = None
    ) -> tuple[Array, Array, Array, Any]:
        """A, b, the covariance of the noise, and the labels of y, all in one order."""
        matrix = np.atleast_2d(real_array("A", aligned("A", A, self._labels, -1)))
        if matrix.shape[1:] != self._mean.shape:
            raise ValueError(f"A has shape {matrix.shape}; pass rows of length {len(self._mean)}")
        row_labels, K = labels_of(A) if np.ndim(A) == 2 else None, len(matrix)
        labels = first_labels(row_labels, y_labels, labels_of(offset), labels_of(covariance, -1))
        covariance = aligned_square("noise_covariance", covariance, labels)
        b = real_array("offset", aligned("offset", offset, labels))
        noise = real_array("noise_covariance", covariance)
        if b.shape not in ((), (K,)) or noise.shape not in ((), (K, K)):
            raise ValueError(
                f"offset has shape {b.shape} and noise_covariance {noise.shape}; "
                f"pass numbers, or the shapes ({K},) and ({K}, {K})"
            )
        noise = symmetric("noise_covariance", noise if noise.ndim else noise * np.eye(K))
        return matrix, b + np.zeros(K), noise, labels

    def _positions(self, components: Iterable[Any]) -> list[int]:
        names = list(range(len(self._mean)) if self._labels is None else self._labels)
        single = isinstance(components, str) or not isinstance(components, Iterable)
        wanted = [components] if single else list(components)
        if not wanted or len(set(wanted)) < len(wanted) or not set(wanted) <= set(names):
            raise ValueError(f"the components are {names}; pass some of them once, not {wanted}")
        return [names.index(name) for name in wanted]

    def _named(self, labels: Any) -> "MultivariateGaussian":
        self._labels = labels
        return self

    def _squared_distance(self, x: ArrayLike, added: float = 1.0) -> Array:
        """Equation (2.44). Its rounding error must be small beside itself plus `added`."""
        points = extended_reals("x", aligned("x", x, self._labels, axis=-1))
        if points.shape[-1:] != self._mean.shape:
            raise ValueError(f"x has shape {points.shape}; pass (..., {len(self._mean)})")
        deviations, W = points - self._mean, self._whitener
        with np.errstate(invalid="ignore", over="ignore"):
            z = deviations @ W.T
            distance = np.einsum("...i,...i->...", z, z)
            # Only strong correlations can cancel enough digits to matter.
            if (np.abs(W) @ np.abs(self._root)).sum(axis=1).max() > 1e4:
                error = EPSILON * np.abs(deviations) @ np.abs(W.T)
                if ((error * (np.abs(z) + error)).sum(axis=-1) > 1e-10 * (distance + added)).any():
                    raise ValueError(
                        "covariance is too nearly singular for float64 to give the density at x; "
                        "use less correlated variables (for weights, rescale the inputs with "
                        "domain=)"
                    )
        return np.where(np.isnan(distance), np.inf, distance)  # from an infinite component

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


def _with_spread(mean: Array, covariance: Array, spread: Array) -> MultivariateGaussian:
    """The Gaussian whose covariance is spread spreadᵀ.

    Its factors come from `spread`, since the rounded covariance can lose a thin direction.
    """
    covariance = symmetric("covariance", covariance)
    R, scale = np.linalg.qr(spread.T).R, np.sqrt(covariance.diagonal())
    if (np.abs(R.diagonal()) <= 1e-10 * scale).any():
        raise ValueError("the components of the result are too strongly correlated for float64")
    R = np.sign(R.diagonal())[:, None] * R
    whitener = np.linalg.inv(R / scale).T / scale
    return MultivariateGaussian._from_factors(real_array("mean", mean), covariance, R.T, whitener)


def with_exponent(origin: Array, rows: Array, targets: Array) -> MultivariateGaussian:
    """The Gaussian with exponent -|rows (x - origin) - targets|² / 2.

    QR completes the square without forming the precision, which would lose half of the digits.
    """
    largest_first = np.argsort(-np.abs(rows).max(axis=1))  # or a vague prior is rounded away
    Q, R = np.linalg.qr(rows[largest_first])
    signs = np.sign(R.diagonal())
    whitener = signs[:, None] * R
    root = np.linalg.inv(whitener).astype(np.float64)
    mean = origin + root @ (signs * (targets[largest_first] @ Q))
    return MultivariateGaussian._from_factors(mean, root @ root.T, root, whitener)
