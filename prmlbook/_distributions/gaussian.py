"""The Gaussian distribution in one dimension (section 1.2.4)."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    generator,
    interval_probability,
    positive,
    read_only,
    readings,
    real_array,
    unboxed,
    whole_number,
)
from prmlbook._labels import aligned, is_labelled, label_order, labels_of, same_labels

LOG_TWO_PI = math.log(2 * math.pi)


class Gaussian:
    r"""The distribution $\mathcal{N}(x \mid \mu, \sigma^2)$ of equation (1.46).

    Arrays of means and variances give one distribution for each element, as in a prediction
    at many inputs. Methods broadcast, and return a float when everything is a scalar. A
    column and a vector of the same length are paired element by element. pandas arguments are
    matched by their labels, and results follow the order of the mean.

    Args:
        mean: $\mu$.
        variance: $\sigma^2$, positive. Not the standard deviation.

    Examples:
        >>> import prmlbook as pb
        >>> g = pb.Gaussian(mean=1, variance=4)
        >>> g.std, round(g.pdf(1), 4)
        (2.0, 0.1995)
    """

    __slots__ = ("_labels", "_mean", "_variance")

    def __init__(self, *, mean: ArrayLike = 0.0, variance: ArrayLike = 1.0) -> None:
        self._labels, self._mean, self._variance = elementwise(("mean", "variance"), mean, variance)

    @classmethod
    def _adopting(cls, mean: Array, variance: Array, inputs: object = None) -> "Gaussian":
        """From valid arrays of one shape that nobody else holds, without copying them.

        Predictions take the row labels of their `inputs`.
        """
        self = cls.__new__(cls)
        self._mean, self._variance, self._labels = mean, variance, ()
        if (rows := labels_of(inputs)) is not None and mean.shape == (len(rows),):
            self._labels = (rows,)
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
    def mode(self) -> Values:
        r"""$\mu$, where the density is highest."""
        return self.mean

    @property
    def precision(self) -> Values:
        r"""$\beta = 1 / \sigma^2$."""
        return read_only(1 / self._variance)

    def pdf(self, x: ArrayLike) -> Values:
        """The density at `x`, equation (1.46)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density. Its sum over a sample is the log likelihood, equation (1.54)."""
        z, variance = self._standardise(x)
        with np.errstate(over="ignore"):
            return unboxed(-0.5 * (z**2 + np.log(variance) + LOG_TWO_PI))

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`, equation (1.28)."""
        erfc = np.vectorize(math.erfc, otypes=[float])
        return unboxed(erfc(-self._standardise(x)[0] / math.sqrt(2)) / 2)

    def interval(self, probability: float = 0.95) -> tuple[Values, Values]:
        """The ends `(low, high)` of the central interval that holds this probability."""
        from statistics import NormalDist  # slow to import, and rarely needed

        reach = -NormalDist().inv_cdf((1 - interval_probability(probability)) / 2) * self.std
        return self.mean - reach, self.mean + reach

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape `(n, *mean.shape)`. `n` may be a shape too."""
        noise = generator(rng).standard_normal(sample_shape(n) + self._mean.shape)
        return self._mean + self.std * noise

    def update(self, data: ArrayLike, *, noise_variance: float) -> "Gaussian":
        r"""The posterior of an unknown mean that has this prior, equations (2.141) and (2.142).

        Args:
            data: Readings of that mean, shape (N,).
            noise_variance: The known variance $\sigma^2$ of each reading.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Gaussian(mean=0, variance=1).update([1, 2, 4], noise_variance=1)
            Gaussian(mean=1.75, variance=0.25)
        """
        x, noise = readings("data", data), positive("noise_variance", noise_variance)
        if self._mean.ndim:
            raise ValueError("this Gaussian holds an array of priors; update one at a time")
        if not len(x):
            return self
        prior, sample = self._variance, noise / len(x)
        prior_weight, data_weight = sample / (prior + sample), prior / (prior + sample)
        mean = prior_weight * self._mean + data_weight * x.mean()
        return Gaussian(mean=mean, variance=data_weight * sample)

    def _standardise(self, x: ArrayLike) -> tuple[Array, Array]:
        """(x - μ) / σ, and the variance in a shape that matches it."""
        points = extended_reals("x", aligned_axes("x", x, self._labels))
        points, mean = broadcastable("x and mean", points, self._mean)
        variance = self._variance.reshape(mean.shape)
        return (points - mean) / np.sqrt(variance), variance

    def _named(self, labels: tuple[Any, ...]) -> "Gaussian":
        """With these labels on its axes. An axis without labels has None."""
        self._labels = labels
        return self

    def _entropy(self) -> Values:
        """Equation (1.110), in nats."""
        return (1 + LOG_TWO_PI + np.log(self._variance)) / 2

    def _divergence(self, q: "Gaussian") -> Values:
        """KL(self || q) in nats (Exercise 1.30): a part for the widths and one for the means."""
        m, s_squared = q._mean, q._variance
        axes = reversed(range(len(q._labels)))
        for axis, labels in zip(axes, reversed(self._labels), strict=False):
            if labels is not None and q._labels[axis] is not None:
                order = label_order("q", q._labels[axis], labels)
                m, s_squared = m.take(order, axis), s_squared.take(order, axis)
        mu, m = broadcastable("p and q", self._mean, m)
        sigma_squared, s_squared = broadcastable("p and q", self._variance, s_squared)
        with np.errstate(over="ignore"):
            shift = (mu - m) / np.sqrt(s_squared)
            return (ratio_divergence(sigma_squared, s_squared) + shift**2) / 2

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Gaussian):
            return NotImplemented
        return (
            np.array_equal(self._mean, other._mean)
            and np.array_equal(self._variance, other._variance)
            and same_axes(self._labels, other._labels)
        )

    def __hash__(self) -> int:
        return hash((*self._mean.flat, *self._variance.flat))

    def __repr__(self) -> str:
        return f"Gaussian(mean={brief(self._mean)}, variance={brief(self._variance)})"


def ratio_divergence(a: Array, b: Array) -> Array:
    """r - 1 - ln r for the ratio r = a / b of two variances."""
    with np.errstate(all="ignore"):
        d = (a - b) / b
        log_ratio = np.where(abs(d) < 0.5, np.log1p(d), np.log(a) - np.log(b))
        # d - ln(1 + d) cancels for nearly equal variances, so its series takes over there.
        return np.where(abs(d) < 1e-4, d**2 / 2 - d**3 / 3 + d**4 / 4, d - log_ratio)


def elementwise(
    names: tuple[str, str], centre: ArrayLike, spread: ArrayLike
) -> tuple[tuple[Any, ...], Array, Array]:
    """The labels of each axis, and copies of both parameters in one shape."""
    labels = _axis_labels(centre) or _axis_labels(spread)
    centres = real_array(names[0], centre)
    spreads = real_array(names[1], aligned_axes(names[1], spread, labels))
    if (spreads <= 0).any():
        raise ValueError(f"{names[1]} is {spreads.min():g}; pass a positive value")
    centres, spreads = broadcastable(" and ".join(names), centres, spreads)
    shape = np.broadcast_shapes(centres.shape, spreads.shape)
    return labels, np.broadcast_to(centres.copy(), shape), np.broadcast_to(spreads.copy(), shape)


def aligned_axes(name: str, values: Any, labels: tuple[Any, ...]) -> Any:
    """Put pandas values in the order of these labels. Last axes meet, as in broadcasting."""
    axes = reversed(range(len(_axis_labels(values))))
    for axis, wanted in zip(axes, reversed(labels), strict=False):
        values = aligned(name, values, wanted, axis)
    return values


def same_axes(first: tuple[Any, ...], second: tuple[Any, ...]) -> bool:
    """Whether the labels agree on every axis where both have some."""
    pairs = zip(first, second, strict=False)
    return all(a is None or b is None or same_labels(a, b) for a, b in pairs)


def _axis_labels(values: Any) -> tuple[Any, ...]:
    """The pandas index of each axis. A frame of one column counts as a series."""
    if not is_labelled(values):
        return ()
    return (values.index,) if values.shape[1:] == (1,) else tuple(values.axes)


def broadcastable(names: str, first: Array, second: Array) -> tuple[Array, Array]:
    """Two arrays that broadcast. A column and a vector of one length become two vectors."""
    if first.ndim and {first.shape, second.shape} == {(len(first),), (len(first), 1)}:
        return first.reshape(-1), second.reshape(-1)
    try:
        np.broadcast_shapes(first.shape, second.shape)
    except ValueError:
        raise ValueError(
            f"{names} have shapes {first.shape} and {second.shape}; pass shapes that broadcast"
        ) from None
    return first, second


def sample_shape(n: int | tuple[int, ...]) -> tuple[int, ...]:
    return tuple(whole_number("n", size, 0) for size in (n if isinstance(n, tuple) else (n,)))
