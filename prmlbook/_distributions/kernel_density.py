"""The kernel density estimator (section 2.5.1)."""

import math

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import LOG_TWO_PI, Gaussian, sample_shape
from prmlbook._distributions.stored_points import StoredPoints, squared_lengths
from prmlbook._inputs import Array, Seed, Values, generator, interval_probability, positive, unboxed
from prmlbook._numerics.bisection import root
from prmlbook._numerics.centring import centred
from prmlbook._numerics.log_sum_exp import log_sum_exp


class KernelDensity:
    r"""The average of one kernel on each observation, equation (2.249).

    Evaluating it takes time in proportion to the number of points times that of observations.
    That product, times $D$, may be up to $2 \times 10^9$ in one call.

    Args:
        samples: Shape (N,), or (N, D) with one observation in each row.
        width: $h$, the standard deviation of a Gaussian kernel or the side of a box.
        kernel: `"gaussian"`, equation (2.250), or `"box"`, the Parzen window (2.247).

    Examples:
        >>> import prmlbook as pb
        >>> round(pb.KernelDensity([1, 2, 4], width=2, kernel="box").pdf(1.5), 4)
        0.3333
    """

    __slots__ = ("_data", "_kernel", "_width")

    def __init__(self, samples: ArrayLike, *, width: float, kernel: str = "gaussian") -> None:
        if kernel not in ("gaussian", "box"):
            raise ValueError(f'kernel is {kernel!r}; pass "gaussian" or "box"')
        self._data, self._width = StoredPoints(samples), positive("width", width)
        self._kernel = kernel

    @property
    def width(self) -> float:
        """$h$."""
        return self._width

    @property
    def mean(self) -> Values:
        """The mean of the samples."""
        return unboxed(self._data.rows.mean(axis=0).reshape(self._data.shape))

    @property
    def variance(self) -> Values:
        """That of the samples plus that of the kernel, for each variable."""
        own = self._width**2 / (12 if self._kernel == "box" else 1)
        shares = np.full(self._data.N, 1 / self._data.N)
        of_samples = shares @ centred(self._data.rows, shares) ** 2
        return unboxed((of_samples + own).reshape(self._data.shape))

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.249)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density. With a Gaussian kernel it is finite even far from the data."""
        log_sum = self._log_count if self._kernel == "box" else self._log_sum_of_gaussians
        data = self._data
        return unboxed(data.at_each(x, log_sum) - math.log(data.N) - data.D * math.log(self._width))

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`, for one variable."""
        self._require_one_variable()
        return unboxed(self._data.at_each(x, lambda d: self._kernel_cdf(d[..., 0]).mean(axis=1)))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        """For one variable, the ends `(low, high)` that hold this probability, with equal tails."""
        self._require_one_variable()
        tail, samples = (1 - interval_probability(probability)) / 2, self._data.rows[:, 0]
        reach = 9 * self._width  # no probability below 1 leaves a tail as small as that beyond it

        def low_end(centres: Array) -> float:
            low, high = centres.min() - reach, centres.max() + reach
            return float(root(lambda x: self._kernel_cdf(x - centres).mean() - tail, low, high))

        # The high end is the low end of the mirror image: 1 - cdf would lose a small tail.
        return low_end(samples), -low_end(-samples)

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws. Each picks an observation, and adds noise from the kernel."""
        random, data = generator(rng), self._data
        centres = data.rows[random.integers(data.N, size=sample_shape(n))]
        if self._kernel == "box":
            noise = random.uniform(-0.5, 0.5, centres.shape)
        else:
            noise = random.standard_normal(centres.shape)
        return (centres + self._width * noise).reshape(sample_shape(n) + data.shape)

    def _require_one_variable(self) -> None:
        if self._data.D > 1:
            raise ValueError(f"this needs one variable, but samples has {self._data.D} columns")

    def _kernel_cdf(self, differences: Array) -> Array:
        u = differences / self._width
        return np.clip(u + 0.5, 0, 1) if self._kernel == "box" else np.asarray(Gaussian().cdf(u))

    def _log_count(self, differences: Array) -> Array:
        with np.errstate(divide="ignore"):
            return np.log((np.abs(differences) <= self._width / 2).all(axis=2).sum(axis=1))

    def _log_sum_of_gaussians(self, differences: Array) -> Array:
        with np.errstate(over="ignore"):
            exponents = -0.5 * squared_lengths(differences / self._width)
        return log_sum_exp(exponents.T) - self._data.D * LOG_TWO_PI / 2

    def __repr__(self) -> str:
        return (
            f"KernelDensity({self._data.N} samples, width={self._width:g}, kernel={self._kernel!r})"
        )
