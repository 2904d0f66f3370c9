"""The small data sets that the book works with. Each call returns fresh arrays."""

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.mixture import GaussianMixture
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._inputs import Array, Seed, Values, generator, non_negative, real_array, whole_number

__all__ = [
    "bishop",
    "eruptions",
    "sine",
    "sine_curve",
    "sine_test",
    "three_points",
    "two_bumps",
    "two_bumps_density",
]

# The M = 9 column of Table 1.1 in PRML, w_0 first.
_TABLE_1_1 = (
    0.35,
    232.37,
    -5321.83,
    48568.31,
    -231639.30,
    640042.26,
    -1061800.52,
    1042400.18,
    -557682.99,
    125201.43,
)


def sine_curve(x: ArrayLike) -> Values:
    r"""The true curve $\sin(2 \pi x)$ behind the sine data.

    Examples:
        >>> import prmlbook as pb
        >>> float(pb.datasets.sine_curve(0.25))
        1.0
    """
    return np.sin(2 * np.pi * real_array("x", x))


def sine(n: int = 10, *, noise: float = 0.3, rng: Seed = 192) -> tuple[Array, Array]:
    r"""Equally spaced inputs on $[0, 1]$, with targets $\sin(2 \pi x)$ plus Gaussian noise.

    With no arguments this is the sample used throughout the book. Its seed was picked to show
    overfitting clearly; pass another `rng` to see how much samples vary.

    Args:
        n: The number of points.
        noise: The standard deviation of the noise.
        rng: A seed or a `numpy.random.Generator`.

    Examples:
        >>> import prmlbook as pb
        >>> x, t = pb.datasets.sine()
        >>> x.shape, t.shape
        ((10,), (10,))
    """
    x = np.linspace(0, 1, whole_number("n", n, 1))
    return x, sine_curve(x) + generator(rng).normal(0, non_negative("noise", noise), n)


def sine_test(n: int = 100, *, noise: float = 0.3, rng: Seed = 1) -> tuple[Array, Array]:
    """New points from the same source as `sine`, at sorted inputs uniform on $[0, 1]$.

    With no arguments this is the book's test set. For a validation set, pass another `rng`.

    Examples:
        >>> import prmlbook as pb
        >>> x, t = pb.datasets.sine_test()
        >>> len(x)
        100
    """
    random = generator(rng)
    x = np.sort(random.uniform(0, 1, whole_number("n", n, 1)))
    return x, sine_curve(x) + random.normal(0, non_negative("noise", noise), n)


def bishop() -> tuple[Array, Array]:
    """Bishop's ten points, recovered from Table 1.1 of PRML.

    His $M = 9$ polynomial passes through every point, so its printed coefficients give the
    targets back, up to their rounding to two decimals.

    Examples:
        >>> import prmlbook as pb
        >>> x, t = pb.datasets.bishop()
        >>> round(float(t.mean()), 2)
        0.19
    """
    x = np.linspace(0, 1, 10)
    return x, np.polyval(_TABLE_1_1[::-1], x).astype(np.float64)


def three_points() -> tuple[Array, Array]:
    """Three points, few enough to fit by hand.

    Examples:
        >>> import prmlbook as pb
        >>> pb.datasets.three_points()
        (array([0., 1., 2.]), array([1., 2., 4.]))
    """
    return np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 4.0])


def two_bumps_density() -> GaussianMixture:
    """The density behind `two_bumps`: two Gaussians, nearly all of it between 0 and 1.

    Examples:
        >>> import prmlbook as pb
        >>> pb.datasets.two_bumps_density().weights
        array([0.3, 0.7])
    """
    bumps = [Gaussian(mean=0.3, variance=0.01), Gaussian(mean=0.75, variance=0.01)]
    return GaussianMixture(weights=[0.3, 0.7], components=bumps)


def two_bumps(n: int = 50, *, rng: Seed = 0) -> Array:
    """Draws from `two_bumps_density`. With no arguments, the sample of section 2.5.

    Examples:
        >>> import prmlbook as pb
        >>> x = pb.datasets.two_bumps()
        >>> len(x), bool(0 < x.min() and x.max() < 1)
        (50, True)
    """
    return two_bumps_density().sample(whole_number("n", n, 1), rng=rng)


def eruptions(n: int = 272, *, rng: Seed = 0) -> Array:
    """Made-up eruptions of a geyser: the duration and the wait after it, both in minutes.

    They are drawn from two Gaussians, to look like the Old Faithful data that Bishop uses.

    Examples:
        >>> import prmlbook as pb
        >>> pb.datasets.eruptions().shape
        (272, 2)
    """
    short = MultivariateGaussian(mean=[2, 55], covariance=[[0.07, 0.4], [0.4, 34]])
    long = MultivariateGaussian(mean=[4.3, 80], covariance=[[0.17, 0.9], [0.9, 36]])
    mixture = GaussianMixture(weights=[0.35, 0.65], components=[short, long])
    return mixture.sample(whole_number("n", n, 1), rng=rng)
