"""Bayesian curve fitting (sections 1.2.6 and 3.3)."""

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
    is_empty,
    positive,
    unboxed,
    whole_number,
)
from prmlbook._numerics.decimals import digits, to_floats
from prmlbook._numerics.double_double import blocks
from prmlbook._regression.basis import Basis, design, name_of, own_columns, require_basis
from prmlbook._regression.design import Data, Design, joined
from prmlbook._regression.least_squares import Curve
from prmlbook._regression.model import Model
from prmlbook._regression.prior import for_solver, read_prior
from prmlbook._regression.problem import Problem, Solution
from prmlbook._regression.re_estimation import next_alpha, next_beta

_MAX_KERNEL_ENTRIES = 10**8


class Posterior:
    r"""The distribution over weights after seeing data, equation (1.66), and its predictions.

    Posteriors come from `fit_bayesian`, `maximise_evidence` and `Posterior.prior`.
    A posterior keeps a copy of its data, so that `update` loses nothing.

    Examples:
        >>> import prmlbook as pb
        >>> prior = pb.Posterior.prior(basis=pb.PolynomialBasis(degree=1), alpha=1, beta=1)
        >>> prior.update([0, 1], [1, 2]).update(2, 4).predictive(3)
        Gaussian(mean=4.6, variance=2.6)
    """

    def __init__(
        self,
        model: Model,
        batches: tuple[Data[Design], ...],
        alpha: float,
        beta: float,
        *,
        prior: MultivariateGaussian | None = None,
        inputs: int = 1,
        solution: Solution | None = None,
    ) -> None:
        self._model, self._batches, self._inputs = model, batches, inputs
        self._alpha, self._beta, self._prior = alpha, beta, prior  # with a prior, alpha is 1
        if solution is not None:
            self._solution = solution

    @classmethod
    def prior(
        cls,
        *,
        basis: Basis,
        alpha: float | None = None,
        beta: float,
        prior: MultivariateGaussian | None = None,
        inputs: int = 1,
    ) -> "Posterior":
        r"""The state before any data, equation (1.65) or (3.48).

        Args:
            basis: Any basis, of one input or several.
            alpha: The prior precision $\alpha > 0$ of each weight.
            beta: The noise precision $\beta > 0$.
            prior: Any Gaussian over the weights, in place of `alpha`.
            inputs: The number of input columns that a basis of your own takes. Only the
                prior's `weights` need it: they call the basis on ones to count its functions.
        """
        require_basis(basis)
        inputs = own_columns(basis)[1] or whole_number("inputs", inputs, 1)
        alpha, prior = read_prior(alpha, prior)
        return cls(Model(basis), (), alpha, positive("beta", beta), prior=prior, inputs=inputs)

    @property
    def basis(self) -> Basis:
        """The basis that the weights refer to."""
        return self._model.basis

    @property
    def alpha(self) -> float:
        r"""The prior precision $\alpha$ of each weight."""
        if self._prior is not None:
            raise ValueError("this posterior was given prior=, so it has no alpha; pass alpha=")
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
        if not self._batches:
            raise ValueError("a prior has no fitted curve; call update(x, t) first")
        return Curve(self._model, self._data, self._solution, has_penalty=self._prior is None)

    @property
    def log_evidence(self) -> float:
        r"""$\ln p(\mathbf{t} \mid \mathbf{x}, \alpha, \beta)$, the logarithm of (1.45)."""
        if not self._batches:
            return 0.0
        data = self._data
        constant = len(data.t) * (math.log(2 * math.pi) - math.log(self._beta)) - data.log_weights()
        total = float(to_floats("the evidence", self._misfit)) + self._log_narrowing + constant
        return -total / 2

    @property
    def effective_parameters(self) -> float:
        r"""$\gamma$, equation (3.91): how many directions of $\mathbf{w}$ the data determine."""
        return float(self._solution.effective_parameters()) if self._batches else 0.0

    def predictive(self, x: ArrayLike) -> Gaussian:
        """The distribution of a new target at each input, equations (1.69) to (1.71)."""
        solution, Phi, shape = self._at(x)
        mean = solution.curve.at(Phi)[0]  # (1.70)
        variance = 1 / self._beta + _curve_variance(solution, Phi)  # (1.71)
        if not np.isfinite(variance).all():
            raise ValueError("the predictive variance is too large for float64; rescale t and beta")
        return Gaussian._adopting(mean.reshape(shape), variance.reshape(shape), x)

    def curve_variance(self, x: ArrayLike) -> Values:
        r"""$\boldsymbol{\phi}(x)^{\mathsf{T}} \mathbf{S} \boldsymbol{\phi}(x)$ at each input.

        This is the part of equation (1.71) that comes from not knowing the weights.
        """
        solution, Phi, shape = self._at(x)
        variance = _curve_variance(solution, Phi)
        return variance.reshape(shape) if shape else float(variance[0])

    def equivalent_kernel(self, x: ArrayLike, x_other: ArrayLike) -> Values:
        r"""$k(x, x')$ of equation (3.62), with a row for each `x` and a column for each `x_other`.

        Under a prior with mean zero, the predictive mean is $\sum_n k(x, x_n) t_n$, equation
        (3.61); a `sample_weight` multiplies its $t_n$. The result may have up to $10^8$ entries.

        Examples:
            >>> import prmlbook as pb
            >>> x, line = [0, 1, 2], pb.PolynomialBasis(degree=1)
            >>> posterior = pb.fit_bayesian(x, [1, 2, 4], basis=line, alpha=1, beta=1)
            >>> posterior.equivalent_kernel(3, x).round(4).tolist()
            [-0.2, 0.4, 1.0]
        """
        solution, Phi, shape = self._at(x)
        Phi_other, shape_other = self._model.design_at(x_other)
        if len(Phi.rows) * len(Phi_other.rows) > _MAX_KERNEL_ENTRIES:
            raise ValueError(
                f"the kernel would have {len(Phi.rows)} by {len(Phi_other.rows)} entries, above "
                f"the limit of {_MAX_KERNEL_ENTRIES:,}; pass fewer inputs at a time"
            )
        with np.errstate(over="ignore", invalid="ignore"):
            # Equation (3.65), with R in place of the symmetric square root of S.
            psi, psi_other = (math.sqrt(self._beta) * solution.root.at(p) for p in (Phi, Phi_other))
            kernel = to_floats("the kernel", psi.T @ psi_other)
        return unboxed(kernel.reshape(shape + shape_other))

    def sample_curves(self, x: ArrayLike, n: int, *, rng: Seed) -> Array:
        r"""The heights at `x` of `n` curves with weights drawn from the posterior, one a row."""
        solution, Phi, shape = self._at(x)
        z = generator(rng).standard_normal((whole_number("n", n, 0), Phi.size))
        return (solution.curve.at(Phi) + z @ solution.root.at(Phi)).reshape((n, *shape))

    def update(
        self, x: ArrayLike, t: ArrayLike, *, sample_weight: ArrayLike | None = None
    ) -> "Posterior":
        """The posterior after further data, as if all had come at once. This one is unchanged.

        All the data are fitted again when the result is first used. With no further data, the
        result is this posterior.
        """
        if is_empty(x) and is_empty(t):
            return self
        model, batch = self._model.read(x, t, sample_weight)
        for_solver(self._prior, model, batch.design.size)  # refuse a mismatch now, not at first use
        batches = (*self._batches, joined(batch))
        return Posterior(model, batches, self._alpha, self._beta, prior=self._prior)

    def re_estimate(self) -> "Posterior":
        r"""The posterior after one round of equations (3.92) and (3.95). This one is unchanged.

        `maximise_evidence` with `start=` repeats this until $\alpha$ and $\beta$ settle.

        Raises:
            ValueError: If the new $\alpha$ or $\beta$ is infinite.

        Examples:
            >>> import prmlbook as pb
            >>> line = pb.PolynomialBasis(degree=1)
            >>> first = pb.fit_bayesian([0, 1, 2], [1, 2, 4], basis=line, alpha=1, beta=1)
            >>> second = first.re_estimate()
            >>> round(first.effective_parameters, 4), round(second.alpha, 4), round(second.beta, 4)
            (1.3333, 0.5941, 3.4091)
        """
        if not self._batches:
            raise ValueError("a prior has no data to re-estimate from; call update(x, t) first")
        if self._prior is not None:
            raise ValueError("re-estimation needs the prior (3.52); pass alpha= in place of prior=")
        solution, gamma = self._solution, self._solution.effective_parameters()
        alpha, beta = next_alpha(solution, gamma), next_beta(solution, gamma, len(self._data.t))
        return Posterior(self._model, self._batches, alpha, beta)

    @property
    def _data(self) -> Data[Design]:
        if len(self._batches) > 1:
            self._batches = (joined(*self._batches),)
        return self._batches[0]

    @cached_property
    def _solution(self) -> Solution:
        return _solve(self._model, self._data, self._alpha, self._beta, self._prior)

    @property
    def _misfit(self) -> Decimal:
        """Twice E(m_N), equation (3.82)."""
        with digits(30):
            misfit = Decimal(self._beta) * self._solution.squared_error
            return misfit + Decimal(self._alpha) * self._solution.squared_weights

    @property
    def _log_narrowing(self) -> float:
        """ln(|S_0| / |S_N|)."""
        of_prior = 0.0 if self._prior is None else self._prior._log_determinant
        return self._solution.log_determinant() + of_prior

    def _prior_solution(self, Phi: Design) -> Solution:
        """Until there are data, only a design can tell how many functions the basis has."""
        nothing = Data(Phi.take(slice(0)), np.empty(0), None)
        return _solve(self._model, nothing, self._alpha, self._beta, self._prior)

    def _at(self, x: ArrayLike) -> tuple[Solution, Design, tuple[int, ...]]:
        Phi, shape = self._model.design_at(x)
        return self._solution if self._batches else self._prior_solution(Phi), Phi, shape

    @cached_property
    def _weights(self) -> MultivariateGaussian:
        solution = self._solution if self._batches else self._prior_solution(self._design_at_ones())
        S, whitener = solution.covariance_and_whitener()
        parts = solution.curve.weights()[0], S, solution.root.weights().T, whitener
        weights = MultivariateGaussian._from_factors(*(to_floats("the weights", p) for p in parts))
        return weights._named(None if self._prior is None else self._prior._labels)

    def _design_at_ones(self) -> Design:
        try:
            return design(self.basis, np.ones((1, self._inputs) if self._inputs > 1 else 1))
        except (IndexError, ValueError) as error:
            raise ValueError(
                f"basis failed on {self._inputs} input column(s) of ones, so its functions "
                "cannot be counted; pass inputs= to Posterior.prior, or call update first"
            ) from error

    def __repr__(self) -> str:
        prior = f"alpha={self._alpha:g}" if self._prior is None else f"prior={self._prior}"
        return (
            f"Posterior(basis={name_of(self.basis)}, {prior}, beta={self._beta:g}, "
            f"observations={sum(len(batch.t) for batch in self._batches)})"
        )


def fit_bayesian(
    x: ArrayLike,
    t: ArrayLike,
    *,
    basis: Basis,
    alpha: float | None = None,
    beta: float,
    prior: MultivariateGaussian | None = None,
    sample_weight: ArrayLike | None = None,
) -> Posterior:
    r"""The posterior (1.66) under the prior (1.65) or (3.48), and Gaussian noise (1.60).

    Args:
        x: Inputs, shape (N,) or (N, D). There may be fewer of them than weights.
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        alpha: The prior precision $\alpha > 0$ of each weight.
        beta: The noise precision $\beta > 0$.
        prior: $\mathcal{N}(\mathbf{w} \mid \mathbf{m}_0, \mathbf{S}_0)$, in place of `alpha`, which
            gives equations (3.50) and (3.51). Its components are in the order of the basis
            functions. If it has pandas labels, the posterior's `weights` have them too.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.PolynomialBasis(degree=1)
        >>> pb.fit_bayesian([0, 1, 2], [1, 2, 4], basis=line, alpha=1, beta=1).predictive(3)
        Gaussian(mean=4.6, variance=2.6)
        >>> prior = pb.MultivariateGaussian(mean=[1, 1], covariance=[[1, 0], [0, 4]])
        >>> pb.fit_bayesian([0, 1, 2], [1, 2, 4], basis=line, prior=prior, beta=1).predictive(3)
        Gaussian(mean=5.1875, variance=2.9375)
    """
    (alpha, prior), beta = read_prior(alpha, prior), positive("beta", beta)
    model, data = Model(basis).read(x, t, sample_weight)
    data = joined(data)  # a copy
    solution = _solve(model, data, alpha, beta, prior)
    return Posterior(model, (data,), alpha, beta, prior=prior, solution=solution)


def _solve(
    model: Model, data: Data[Design], alpha: float, beta: float, prior: MultivariateGaussian | None
) -> Solution:
    """Equations (1.70) and (1.72), or (3.50) and (3.51). `equations` has them as code."""
    return Problem(data, prior=for_solver(prior, model, data.design.size)).solve(alpha, beta)


def _curve_variance(solution: Solution, Phi: Design) -> Array:
    """phi^T S phi as |R phi|^2: a sum of squares cannot round to a negative variance."""
    variance = np.empty(len(Phi.rows))
    for part in blocks(len(variance), Phi.size):
        deviations = solution.root.at(Phi.take(part))
        variance[part] = np.einsum("ij,ij->j", deviations, deviations)
    return to_floats("the prediction at x", variance)
