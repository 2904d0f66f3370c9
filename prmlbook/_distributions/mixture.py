"""Mixtures of Gaussians (section 2.3.9)."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.fit_gaussian import fit_gaussian
from prmlbook._distributions.gaussian import Gaussian, sample_shape
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._distributions.states import by_state
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    column,
    generator,
    interval_probability,
    observations,
    read_only,
    unboxed,
    whole_number,
)
from prmlbook._labels import aligned, labels_of, same_labels
from prmlbook._numerics.bisection import root
from prmlbook._numerics.centring import centred
from prmlbook._numerics.decimals import EPSILON
from prmlbook._numerics.log_sum_exp import log_sum_exp

_MOST_ITERATIONS = 5000
# The size of a fit is N D K, and its work is that times the number of iterations.
_MAX_SIZE, _MAX_WORK = 10**7, 5 * 10**8


class GaussianMixture:
    r"""A weighted sum of Gaussian densities, equation (2.188).

    Args:
        weights: The mixing coefficients $\pi_k \ge 0$, which sum to 1. A series is matched by
            its labels, to those of a series of components or else to 0, 1, 2 and so on.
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
        names = labels_of(components)
        weights = (
            by_state("weights", weights) if names is None else aligned("weights", weights, names)
        )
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
        shifts = centred(np.array([part.mean for part in self._components]), self._weights)
        total = np.zeros(())
        for weight, part, shift in zip(self._weights, self._components, shifts, strict=True):
            own = part.variance if isinstance(part, Gaussian) else part.covariance
            total = total + weight * (own + np.outer(shift, shift))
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
        return unboxed(log_sum_exp(self._log_terms(x)))

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`, for one variable."""
        self._require_one_variable()
        below = np.stack([part.cdf(x) for part in self._components], axis=-1)
        return unboxed(np.minimum(below @ self._weights, 1))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        """For one variable, the ends `(low, high)` that hold this probability, with equal tails."""
        self._require_one_variable()
        tail, pi = (1 - interval_probability(probability)) / 2, self._weights
        means, variances = np.array([(part.mean, part.variance) for part in self._components]).T

        def low_end(parts: Gaussian) -> float:
            ends = np.asarray(parts.interval(probability)[0])
            return root(lambda x: np.dot(pi, parts.cdf(x)) - tail, ends.min(), ends.max())

        # The high end is the low end of the mirror image: 1 - cdf would lose a small tail.
        low, high = (low_end(Gaussian(mean=m, variance=variances)) for m in (means, -means))
        return float(low), -float(high)

    def responsibilities(self, x: ArrayLike) -> Array:
        r"""$\gamma_k(\mathbf{x})$ of equation (2.192), with $k$ along the last axis."""
        logs = self._log_terms(x)
        largest = logs.max(axis=0)
        if np.isinf(largest).any():
            raise ValueError("x is so far from every component that even its log density overflows")
        rounding = 4 * EPSILON * np.abs(largest)
        if (unsure := rounding > 1e-7).any():
            rivals = (logs - largest > -40 - rounding).sum(axis=0)  # e^-40 is lost beside 1
            if (unsure & (rivals > 1)).any():
                raise ValueError("x is so far from every component that rounding hides the nearest")
        scaled = np.exp(logs - largest)
        return np.moveaxis(scaled / scaled.sum(axis=0), 0, -1)

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws. Each picks a component, and then a point from it."""
        random = generator(rng)
        picked = random.choice(len(self._weights), sample_shape(n), p=self._weights)
        draws = np.empty(picked.shape + np.shape(self.mean))
        for k, part in enumerate(self._components):
            draws[picked == k] = part.sample(int((picked == k).sum()), rng=random)
        return draws

    def _require_one_variable(self) -> None:
        if not isinstance(self._components[0], Gaussian):
            raise ValueError("this needs one variable, but the components are multivariate")

    def _log_terms(self, x: ArrayLike) -> Array:
        """The log of each term of (2.188), along the first axis."""
        with np.errstate(divide="ignore"):
            logs = np.array([part.log_pdf(x) for part in self._components])
            logs.T[...] += np.log(self._weights)
        return logs

    def __repr__(self) -> str:
        return f"GaussianMixture(weights={brief(self._weights)}, components={self._components})"


def _names(part: MultivariateGaussian) -> Any:
    return () if part._labels is None else part._labels


def fit_gaussian_mixture(samples: ArrayLike, *, components: int, rng: Seed) -> GaussianMixture:
    r"""A local maximum of the likelihood (2.193), found by the EM algorithm of Bishop's chapter 9.

    It alternates between finding the responsibilities, and fitting each Gaussian with those as
    weights. Another seed may find another maximum.

    With $K$ components, the size $NDK$ may be up to $10^7$. Above $10^5$, the limit of 5000
    iterations falls in proportion, to $5 \times 10^8 / (NDK)$.

    Args:
        samples: Shape (N,), or (N, D) with one observation in each row.
        components: The number of Gaussians. They come back in order of their first mean.
        rng: A seed or a generator, for the starting point.

    Raises:
        ValueError: If a component shrinks onto a few points, where the likelihood has no
            maximum, or if the iterations do not converge.

    Examples:
        >>> import prmlbook as pb
        >>> pb.fit_gaussian_mixture([0, 2, 20, 22], components=2, rng=0).components[1]
        Gaussian(mean=21, variance=1)
    """
    x, K = observations("samples", samples), whole_number("components", components, 1)
    if x.size * K > _MAX_SIZE:
        raise ValueError(
            f"{x.size:,} values times {K:,} components is above the limit of {_MAX_SIZE:,}; "
            "use fewer components or fit a subsample"
        )
    whole, iterations = fit_gaussian(x), min(_MOST_ITERATIONS, _MAX_WORK // (x.size * K))
    gamma = _first_assignment(((x - whole.mean) / whole.std).reshape(len(x), -1), K, generator(rng))
    for _ in range(iterations):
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
        f"EM did not converge in {iterations} iterations, as when components overlap "
        "heavily; use fewer components, a subsample or another rng"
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
