"""The conjugate prior for a Gaussian's mean and precision together (section 2.3.6)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gamma import Gamma
from prmlbook._distributions.gaussian import LOG_TWO_PI, broadcastable
from prmlbook._distributions.parameters import positive_parameter
from prmlbook._distributions.student_t import StudentT
from prmlbook._inputs import Array, Seed, Values, generator, number, readings, real_array, unboxed
from prmlbook._labels import aligned, labels_of


@dataclass(frozen=True, kw_only=True)
class NormalGamma:
    r"""$\mathcal{N}(\mu \mid \mu_0, (\beta\lambda)^{-1}) \operatorname{Gam}(\lambda \mid a, b)$.

    This is equation (2.154). The two marginals give moments and intervals.

    Args:
        mu: $\mu_0$.
        beta: $\beta$, the number of observations that $\mu_0$ is worth.
        shape: $a$.
        rate: $b$.

    Examples:
        >>> import prmlbook as pb
        >>> pb.NormalGamma(mu=0, beta=1, shape=1, rate=1).update([1, 3, 5, 7])
        NormalGamma(mu=3.2, beta=5.0, shape=3.0, rate=17.4)
    """

    mu: float
    beta: float
    shape: float
    rate: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "mu", number("mu", self.mu))
        for name in ("beta", "shape", "rate"):
            object.__setattr__(self, name, float(positive_parameter(name, getattr(self, name))))

    @property
    def mean(self) -> Array:
        r"""The means of $\mu$ and $\lambda$."""
        return np.array([self.mean_marginal().mean, self._gamma.mean])

    @property
    def variance(self) -> Array:
        r"""The variances of $\mu$ and $\lambda$, which are uncorrelated but not independent."""
        return np.array([self.mean_marginal().variance, self._gamma.variance])

    def pdf(self, mu: ArrayLike, precision: ArrayLike) -> Values:
        r"""The joint density at $\mu$ and $\lambda$, which broadcast."""
        return unboxed(np.exp(self.log_pdf(mu, precision)))

    def log_pdf(self, mu: ArrayLike, precision: ArrayLike) -> Values:
        r"""The log density. It is $-\infty$ unless $\lambda > 0$."""
        matched = real_array("precision", aligned("precision", precision, labels_of(mu)))
        means, precisions = broadcastable("mu and precision", real_array("mu", mu), matched)
        inside = np.where(precisions > 0, precisions, 1.0)
        of_mean = self.beta * inside
        gaussian = (np.log(of_mean) - LOG_TWO_PI - of_mean * (means - self.mu) ** 2) / 2
        return unboxed(np.where(precisions > 0, gaussian + self._gamma.log_pdf(inside), -np.inf))

    def mean_marginal(self) -> StudentT:
        r"""The distribution of $\mu$ alone, by the integral (2.158)."""
        return self._student(self.beta)

    def precision_marginal(self) -> Gamma:
        r"""The distribution of $\lambda$ alone."""
        return self._gamma

    def predictive(self) -> StudentT:
        """The distribution of the next observation."""
        return self._student(self.beta / (self.beta + 1))

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        r"""Independent draws, with $\mu$ in the first column and $\lambda$ in the second.

        Below a shape of about 0.02, some draws of $\lambda$ are too small for float64. They are 0,
        and their $\mu$ is infinite.
        """
        random = generator(rng)
        precisions = self._gamma.sample(n, rng=random)
        noise = random.standard_normal(precisions.shape)
        with np.errstate(divide="ignore"):
            means = self.mu + noise / np.sqrt(self.beta) / np.sqrt(precisions)
        return np.stack([means, precisions], axis=-1)

    def update(self, data: ArrayLike) -> "NormalGamma":
        """The posterior after observations of the Gaussian (Exercise 2.44)."""
        x = readings("data", data)
        if not (N := len(x)):
            return self
        # Measured from one of the data, so that a large offset costs no digits.
        deviations, beta = x - x[0], self.beta + N
        average = deviations.mean()
        shift = (x[0] - self.mu) + average
        squares = np.sum((deviations - average) ** 2) + self.beta * N / beta * shift**2
        return NormalGamma(
            mu=(self.beta * self.mu + N * (x[0] + average)) / beta,
            beta=beta,
            shape=self.shape + N / 2,
            rate=self.rate + squares / 2,
        )

    @cached_property
    def _gamma(self) -> Gamma:
        return Gamma(shape=self.shape, rate=self.rate)

    def _student(self, factor: float) -> StudentT:
        precision = factor * self.shape / self.rate
        return StudentT(location=self.mu, precision=precision, degrees_of_freedom=2 * self.shape)
