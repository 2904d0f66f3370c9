"""Bayesian regression when the noise precision is unknown too (Exercises 3.12, 3.13, 3.23)."""

import math
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gamma import Gamma
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._distributions.student_t import MultivariateStudentT, StudentT
from prmlbook._numerics.decimals import digits, to_floats
from prmlbook._numerics.log_gamma import wide_log_gamma
from prmlbook._regression.basis import Basis, name_of
from prmlbook._regression.bayesian import Posterior, fit_bayesian
from prmlbook._regression.prior import require_gaussian


class UnknownNoisePosterior:
    r"""The posterior over $\mathbf{w}$ and $\beta$, equation (3.113), from `fit_unknown_noise`."""

    def __init__(self, unit: Posterior, noise_prior: Gamma) -> None:
        self._unit = unit  # the posterior for beta = 1, whose mean and covariance are m_N and S_N
        self._noise_prior = noise_prior

    @property
    def basis(self) -> Basis:
        """The basis that the weights refer to."""
        return self._unit.basis

    @property
    def noise_precision(self) -> Gamma:
        r"""The posterior $\operatorname{Gam}(\beta \mid a_N, b_N)$."""
        # The misfit equals t^T t + m_0^T S_0^-1 m_0 - m_N^T S_N^-1 m_N, but nothing in it cancels.
        rate = self._noise_prior.rate + float(self._unit._misfit) / 2
        if rate > 1e100:
            raise ValueError("t is so far from the prior that the rate passes 1e100; rescale t")
        return Gamma(shape=self._noise_prior.shape + len(self._unit._data.t) / 2, rate=rate)

    @property
    def weights(self) -> MultivariateStudentT:
        r"""The posterior over $\mathbf{w}$, with $\beta$ integrated out.

        Its location is $\mathbf{m}_N$, its precision $(a_N / b_N) \mathbf{S}_N^{-1}$, and it has
        $2 a_N$ degrees of freedom.
        """
        noise, unit = self.noise_precision, self._unit.weights
        scale = 1 / math.sqrt(noise.mean)
        with np.errstate(over="ignore"):
            parts = unit.covariance / noise.mean, unit._root * scale, unit._whitener / scale
        scaled = MultivariateGaussian._from_factors(
            unit.mean, *(to_floats("the weights", part) for part in parts)
        )
        return MultivariateStudentT._from_gaussian(scaled._named(unit._labels), 2 * noise.shape)

    @property
    def log_evidence(self) -> float:
        r"""$\ln p(\mathbf{t})$, the logarithm of equation (3.118)."""
        unit, prior = self._unit, self._noise_prior
        N = len(unit._data.t)
        with digits(130):  # a_0 may be 10^100, and then the terms cancel that many digits
            a_0, b_0 = Decimal(float(prior.shape)), Decimal(float(prior.rate))
            a_N, b_N = a_0 + Decimal(N) / 2, b_0 + unit._misfit / 2
            noise = a_0 * b_0.ln() - a_N * b_N.ln() + wide_log_gamma(a_N) - wide_log_gamma(a_0)
        constant = N * math.log(2 * math.pi) - unit._data.log_weights()
        return float(noise) - (unit._log_narrowing + constant) / 2

    def predictive(self, x: ArrayLike) -> StudentT:
        """The distribution of a new target at each input, equation (3.114)."""
        noise, unit = self.noise_precision, self._unit.predictive(x)
        return StudentT(
            location=unit.mean,
            precision=noise.mean / unit.variance,  # (a_N / b_N) / (1 + phi^T S_N phi)
            degrees_of_freedom=2 * noise.shape,
        )._named(unit._labels)

    def update(
        self, x: ArrayLike, t: ArrayLike, *, sample_weight: ArrayLike | None = None
    ) -> "UnknownNoisePosterior":
        """The posterior after further data, as if all had come at once. This one is unchanged."""
        unit = self._unit.update(x, t, sample_weight=sample_weight)
        return UnknownNoisePosterior(unit, self._noise_prior)

    def __repr__(self) -> str:
        N = len(self._unit._data.t)
        return f"UnknownNoisePosterior(basis={name_of(self.basis)}, observations={N})"


def fit_unknown_noise(
    x: ArrayLike,
    t: ArrayLike,
    *,
    basis: Basis,
    prior: MultivariateGaussian,
    noise_prior: Gamma,
    sample_weight: ArrayLike | None = None,
) -> UnknownNoisePosterior:
    r"""The posterior (3.113) over the weights and the noise, under the conjugate prior (3.112).

    Args:
        x: Inputs, shape (N,) or (N, D). There may be fewer of them than weights.
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        prior: Holds $\mathbf{m}_0$ and $\mathbf{S}_0$. Given $\beta$, the weights have the
            covariance $\beta^{-1} \mathbf{S}_0$, so $\mathbf{S}_0$ is in units of the
            noise variance.
        noise_prior: $\operatorname{Gam}(\beta \mid a_0, b_0)$.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.

    Examples:
        >>> import numpy as np, prmlbook as pb
        >>> posterior = pb.fit_unknown_noise(
        ...     [0, 1, 2],
        ...     [1, 2, 4],
        ...     basis=pb.PolynomialBasis(degree=1),
        ...     prior=pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2)),
        ...     noise_prior=pb.Gamma(shape=1, rate=1),
        ... )
        >>> posterior.predictive([1, 3])
        StudentT(location=[2.06667, 4.6], precision=[0.833951, 0.406284], degrees_of_freedom=5.0)
    """
    if not isinstance(noise_prior, Gamma):
        raise TypeError(f"noise_prior is {noise_prior!r}; pass Gamma(shape=..., rate=...)")
    prior = require_gaussian(prior)
    unit = fit_bayesian(x, t, basis=basis, prior=prior, beta=1, sample_weight=sample_weight)
    return UnknownNoisePosterior(unit, noise_prior)
