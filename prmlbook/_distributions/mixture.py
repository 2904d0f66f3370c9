"""Mixtures of Gaussians (section 2.3.9)."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.fit_gaussian import fit_gaussian
from prmlbook._distributions.gaussian import Gaussian, sample_shape
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    column,
    generator,
    observations,
    read_only,
    unboxed,
    whole_number,
)
from prmlbook._labels import labels_of, same_labels

_MOST_ITERATIONS = 5000


class GaussianMixture:
    r"""A weighted sum of Gaussian densities, equation (2.188).

    Args:
        weights: The mixing coefficients $\pi_k \ge 0$, which sum to 1.
        components: One `Gaussian`, or one `MultivariateGaussian`, for each weight.

    Examples:
        >>> import prmlbook as pb
        >>> parts = [pb.Gaussian(mean=0, variance=1), pb.Gaussian(mean=4, variance=1)]
        >>> mixture = pb.GaussianMixture(weights=[0.5, 0.5], components=parts)
        >>> mixture.variance, mixture.responsibilities(2)
        (5.0, array([0.5, 0.5]))
    """

    __slots__ = ("_components", "_weights")

    def __init__(self, *, weights: ArrayLike, components: Iterable[Any]) -> None:
        pi, self._components = column("weights", weights), tuple(components)
        if (pi < 0).any() or abs(pi.sum() - 1) > 1e-6:
            raise ValueError(f"weights is {brief(pi)}; pass values of 0 or more that sum to 1")
        if len(pi) != len(self._components):
            raise ValueError(f"{len(pi)} weights and {len(self._components)} components differ")
        first = self._components[0]
        for part in self._components:
            single = isinstance(part, Gaussian) and np.ndim(part.mean) == 0
            if not (single or isinstance(part, MultivariateGaussian)):
                raise TypeError(f"components holds {part!r}; pass one Gaussian for each weight")
            if np.shape(part.mean) != np.shape(first.mean):
                raise ValueError("the components have different numbers of dimensions")
            if not single and not same_labels(*map(_names, (part, first))):
                raise ValueError("the components have different labels; give all the same ones")
        self._weights = pi / pi.sum()

    @property
    def weights(self) -> Array:
        r"""The mixing coefficients $\pi_k$."""
        return read_only(self._weights)

    @property
    def components(self) -> tuple[Any, ...]:
        """The Gaussians."""
        return self._components

    @property
    def mean(self) -> Values:
        """The weighted average of the components' means."""
        return unboxed(self._weights @ np.array([part.mean for part in self._components]))

    @property
    def covariance(self) -> Array:
        """The components' own covariance plus that of their means, shape (D, D)."""
        mean, total = self.mean, np.zeros(())
        for weight, part in zip(self._weights, self._components, strict=True):
            own = part.variance if isinstance(part, Gaussian) else part.covariance
            total = total + weight * (own + np.outer(part.mean - mean, part.mean - mean))
        return total

    @property
    def variance(self) -> Values:
        """The variance of each variable."""
        return unboxed(self.covariance.diagonal().reshape(np.shape(self.mean)))

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.188)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density. Its sum over a sample is the log likelihood, equation (2.193)."""
        scaled, largest = self._scaled_terms(x)
        with np.errstate(divide="ignore"):
            return unboxed(largest + np.log(scaled.sum(axis=0)))

    def responsibilities(self, x: ArrayLike) -> Array:
        r"""$\gamma_k(\mathbf{x})$ of equation (2.192), with $k$ along the last axis."""
        scaled = self._scaled_terms(x)[0]
        if not scaled.any(axis=0).all():
            raise ValueError("x is so far from every component that even its log density overflows")
        return np.moveaxis(scaled / scaled.sum(axis=0), 0, -1)

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws. Each picks a component, and then a point from it."""
        random = generator(rng)
        picked = random.choice(len(self._weights), sample_shape(n), p=self._weights)
        draws = np.empty(picked.shape + np.shape(self.mean))
        for k, part in enumerate(self._components):
            draws[picked == k] = part.sample(int((picked == k).sum()), rng=random)
        return draws

    def _scaled_terms(self, x: ArrayLike) -> tuple[Array, Array]:
        """The terms of (2.188) over the largest, so that they cannot all underflow, and its log."""
        with np.errstate(divide="ignore"):
            logs = np.array([part.log_pdf(x) for part in self._components])
            logs.T[...] += np.log(self._weights)
        largest = np.maximum(logs.max(axis=0), np.finfo(float).min)
        logs -= largest
        return np.exp(logs, out=logs), largest

    def __repr__(self) -> str:
        return f"GaussianMixture(weights={brief(self._weights)}, components={self._components})"


def _names(part: MultivariateGaussian) -> Any:
    return () if part._labels is None else part._labels


def fit_gaussian_mixture(samples: ArrayLike, *, components: int, rng: Seed) -> GaussianMixture:
    """A local maximum of the likelihood (2.193), found by the EM algorithm of Bishop's chapter 9.

    It alternates between finding the responsibilities, and fitting each Gaussian with those as
    weights. Another seed may find another maximum.

    Args:
        samples: Shape (N,), or (N, D) with one observation in each row.
        components: The number of Gaussians. They come back in order of their first mean.
        rng: A seed or a generator, for the starting point.

    Raises:
        ValueError: If a component shrinks onto a few points, where the likelihood has no
            maximum, or if 5000 iterations do not converge.

    Examples:
        >>> import prmlbook as pb
        >>> pb.fit_gaussian_mixture([0, 2, 20, 22], components=2, rng=0).components[1]
        Gaussian(mean=21, variance=1)
    """
    x, K = observations("samples", samples), whole_number("components", components, 1)
    whole = fit_gaussian(x)
    gamma = _first_assignment(((x - whole.mean) / whole.std).reshape(len(x), -1), K, generator(rng))
    for _ in range(_MOST_ITERATIONS):
        try:
            parts = [fit_gaussian(x, weights=weights) for weights in gamma.T]
        except ValueError:
            parts = []
        if not parts or any(np.any(part.std < 1e-9 * whole.std) for part in parts):
            raise ValueError(
                "a component has shrunk onto too few points, where the likelihood is unbounded; "
                "use fewer components, more data or another rng"
            )
        weights = gamma.mean(axis=0)
        before, gamma = (
            gamma,
            GaussianMixture(weights=weights, components=parts).responsibilities(x),
        )
        if np.abs(gamma - before).max() < 1e-9:
            order = np.argsort([np.ravel(part.mean)[0] for part in parts])
            for part in parts if x.ndim > 1 else ():
                part._labels = labels_of(samples, 1)
            return GaussianMixture(weights=weights[order], components=[parts[k] for k in order])
    raise ValueError(
        f"EM did not converge in {_MOST_ITERATIONS} iterations, as when components overlap "
        "heavily; use fewer components or another rng"
    )


def _first_assignment(z: Array, K: int, random: "np.random.Generator") -> Array:
    """Each point goes to the nearest of K centres, drawn from the data to be far apart."""
    distances = [((z - z[random.integers(len(z))]) ** 2).sum(axis=1)]
    while len(distances) < K:
        nearest = np.min(distances, axis=0)
        if not nearest.any():
            raise ValueError(f"samples has fewer than {K} distinct points; use fewer components")
        distances.append(((z - random.choice(z, p=nearest / nearest.sum())) ** 2).sum(axis=1))
    return np.eye(K)[np.argmin(distances, axis=0)]
