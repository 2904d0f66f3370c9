"""Bayesian curve fitting (section 1.2.6)."""

import math
from decimal import Decimal
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    generator,
    pairs,
    positive,
    whole_number,
)
from prmlbook._numerics.decimals import digits, to_floats
from prmlbook._numerics.evaluate import Functions, fitted_curve, mean_and_variance
from prmlbook._numerics.solve import Solution, solve, solve_checked
from prmlbook._numerics.summary import no_data, summarise
from prmlbook._regression.basis import Basis, design, design_at, is_polynomial, name_of
from prmlbook._regression.least_squares import Curve


class Posterior:
    r"""The distribution over weights after seeing data, equation (1.66), and its predictions.

    Posteriors come from `fit_bayesian`, `maximise_evidence` and `Posterior.prior`.

    Examples:
        >>> import prmlbook as pb
        >>> prior = pb.Posterior.prior(basis=pb.PolynomialBasis(degree=1), alpha=1, beta=1)
        >>> prior.update([0, 1], [1, 2]).update(2, 4).predictive(3)
        Gaussian(mean=4.6, variance=2.6)
    """

    def __init__(self, solution: Solution, alpha: float, beta: float) -> None:
        self._solution, self._summary = solution, solution.summary
        self._alpha, self._beta = alpha, beta

    @classmethod
    def prior(cls, *, basis: Basis, alpha: float, beta: float) -> "Posterior":
        """The state before any data, equation (1.65).

        A basis of your own is called once, at $x = 1$, to count its functions.
        """
        size = basis.degree + 1 if is_polynomial(basis) else design(basis, np.ones(1)).shape[1]
        alpha, beta = positive("alpha", alpha), positive("beta", beta)
        return cls(solve(no_data(basis, size), penalty_of(alpha, beta)), alpha, beta)

    @property
    def basis(self) -> Basis:
        """The basis that the weights refer to."""
        return self._summary.basis

    @property
    def alpha(self) -> float:
        r"""The prior precision $\alpha$ of each weight."""
        return self._alpha

    @property
    def beta(self) -> float:
        r"""The noise precision $\beta$."""
        return self._beta

    @property
    def weights(self) -> MultivariateGaussian:
        r"""The posterior over $\mathbf{w}$. Its covariance is $\mathbf{S}$, equation (1.72)."""
        return self._weights

    @property
    def map_curve(self) -> Curve:
        r"""The curve at the most probable weights, which minimise equation (1.67)."""
        if not self._summary.count:
            raise ValueError("a prior has no fitted curve; call update(x, t) first")
        return Curve(self.basis, self._solution)

    @property
    def log_evidence(self) -> float:
        r"""$\ln p(\mathbf{t} \mid \mathbf{x}, \alpha, \beta)$, the logarithm of (1.45)."""
        with digits(30):
            misfit = float(to_floats("the evidence", Decimal(self._beta) * self._solution.minimum))
        constant = self._summary.count * (math.log(2 * math.pi) - math.log(self._beta))
        return -0.5 * (misfit + self._solution.log_determinant() + constant)

    def predictive(self, x: ArrayLike) -> Gaussian:
        """The distribution of a new target at each input, equations (1.69) to (1.71)."""
        rows, shape = design_at(self.basis, x, self._summary.size)
        mean, variance = mean_and_variance(self._mean, self._deviations, rows)
        variance += 1 / self._beta
        if not np.isfinite(variance).all():
            raise ValueError("the predictive variance is too large for float64; rescale t and beta")
        return Gaussian._adopting(mean.reshape(shape), variance.reshape(shape))

    def curve_variance(self, x: ArrayLike) -> Values:
        r"""$\boldsymbol{\phi}(x)^{\mathsf{T}} \mathbf{S} \boldsymbol{\phi}(x)$ at each input.

        This is the part of equation (1.71) that comes from not knowing the weights.
        """
        rows, shape = design_at(self.basis, x, self._summary.size)
        variance = mean_and_variance(self._mean, self._deviations, rows)[1]
        return variance.reshape(shape) if shape else float(variance[0])

    def sample_curves(self, x: ArrayLike, n: int, *, rng: Seed) -> Array:
        r"""The heights at `x` of `n` curves with weights drawn from the posterior, one a row."""
        rows, shape = design_at(self.basis, x, self._summary.size)
        z = generator(rng).standard_normal((whole_number("n", n, 0), self._summary.size))
        return (self._mean.at(rows) + z @ self._deviations.at(rows)).reshape((n, *shape))

    def update(self, x: ArrayLike, t: ArrayLike) -> "Posterior":
        """The posterior after further data, as if all had come at once. This one is unchanged."""
        inputs, targets = pairs(x, t)
        rows = design(self.basis, inputs, self._summary.size)
        more = summarise(self.basis, rows, targets)
        solution = solve_checked(more, rows, targets, self._solution.penalty, self._summary)
        return Posterior(solution, self._alpha, self._beta)

    @cached_property
    def _mean(self) -> Functions:
        return fitted_curve(self._solution)

    @cached_property
    def _deviations(self) -> Functions:
        """R phi(x), where R^T R = S: a sum of its squares cannot round to a negative variance."""
        return Functions(self._solution, self._solution.root(self._beta), self._beta**-0.5)

    @cached_property
    def _weights(self) -> MultivariateGaussian:
        solution, scales = self._solution, self._summary.scales
        with digits(solution.precision):
            R = solution.root(self._beta) * scales
            precision = (
                Decimal(self._beta) * self._summary.gram[:-1, :-1] / np.outer(scales, scales)
            )
            np.fill_diagonal(precision, precision.diagonal() + Decimal(self._alpha))
            parts = solution.weights, R.T @ R, R.T, np.triu(R @ precision)
        return MultivariateGaussian._from_factors(*(to_floats("the weights", p) for p in parts))

    def __repr__(self) -> str:
        return (
            f"Posterior(basis={name_of(self.basis)}, alpha={self._alpha:g}, beta={self._beta:g}, "
            f"observations={self._summary.count})"
        )


def fit_bayesian(
    x: ArrayLike, t: ArrayLike, *, basis: Basis, alpha: float, beta: float
) -> Posterior:
    r"""The posterior (1.66) under the prior (1.65) and Gaussian noise (1.60).

    Args:
        x: Inputs, shape (N,). There may be fewer of them than weights.
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        alpha: The prior precision $\alpha > 0$ of each weight.
        beta: The noise precision $\beta > 0$.

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.PolynomialBasis(degree=1)
        >>> pb.fit_bayesian([0, 1, 2], [1, 2, 4], basis=line, alpha=1, beta=1).predictive(3)
        Gaussian(mean=4.6, variance=2.6)
    """
    alpha, beta = positive("alpha", alpha), positive("beta", beta)
    inputs, targets = pairs(x, t)
    rows = design(basis, inputs)
    summary = summarise(basis, rows, targets)
    return Posterior(solve_checked(summary, rows, targets, penalty_of(alpha, beta)), alpha, beta)


def penalty_of(alpha: float, beta: float) -> Decimal:
    with digits(40):
        return Decimal(alpha) / Decimal(beta)
