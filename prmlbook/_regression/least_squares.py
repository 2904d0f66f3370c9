"""Least squares and ridge regression (sections 1.1 and 1.2.5)."""

import math
from collections.abc import Callable
from decimal import Decimal
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._inputs import Array, Values, brief, non_negative, pairs, read_only
from prmlbook._numerics import shortcut
from prmlbook._numerics.decimals import EPSILON, ZERO, digits, log_two_pi_times, to_floats
from prmlbook._numerics.evaluate import Functions, fitted_curve
from prmlbook._numerics.solve import Solution, solve_checked
from prmlbook._numerics.summary import summarise
from prmlbook._regression.basis import (
    Basis,
    design,
    design_at,
    is_polynomial,
    name_of,
    require_distinct,
)


class Curve:
    r"""A fitted curve $y(x, \mathbf{w})$, equation (1.1). Call it to predict.

    Curves come from `fit_least_squares`, `Posterior.map_curve` and `Selection.curve`.

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.fit_least_squares([0, 1, 2], [1, 2, 4], basis=pb.PolynomialBasis(degree=1))
        >>> round(line(3), 4), round(line.rms_error(), 4), line.beta
        (5.3333, 0.2357, 18.0)
    """

    def __init__(
        self,
        basis: Basis,
        solution: Solution | Callable[[], Solution],
        quick: shortcut.Shortcut | None = None,
    ) -> None:
        self._basis, self._source, self._quick = basis, solution, quick

    @cached_property
    def _solution(self) -> Solution:
        return self._source if isinstance(self._source, Solution) else self._source()

    @cached_property
    def _function(self) -> Functions:
        return fitted_curve(self._solution)

    def __call__(self, x: ArrayLike) -> Values:
        """The curve's height at each input: a float for a scalar, else an array."""
        rows, shape = design_at(self._basis, x, None if self._quick else self._size)
        values = self._quick.at(rows) if self._quick else None
        if values is None:
            values = self._function.at(rows)[0]
        return values.reshape(shape) if shape else float(values[0])

    @property
    def basis(self) -> Basis:
        """The basis that the weights refer to."""
        return self._basis

    @property
    def penalty(self) -> float:
        r"""$\lambda$ of equation (1.4)."""
        return float(self._solution.penalty)

    @property
    def weights(self) -> Array:
        r"""$\mathbf{w}$, with $w_0$ first."""
        return read_only(to_floats("the weights", self._solution.weights))

    @property
    def error(self) -> float:
        r"""$E(\mathbf{w})$ on the training data, equation (1.2), without the penalty term."""
        with digits(30):
            return float(to_floats("the error", self._solution.squared_error / 2))

    def rms_error(self, x: ArrayLike | None = None, t: ArrayLike | None = None) -> float:
        r"""$E_{\mathrm{RMS}}$, equation (1.3), on the data given, or else the training data."""
        if x is None and t is None:
            return root_mean(self._solution.squared_error, self._solution.summary.count)
        if x is None or t is None:
            raise TypeError("only one of x and t was given; pass both, or neither")
        inputs, targets = pairs(x, t)
        rows = design(self._basis, inputs, self._size)
        with np.errstate(all="ignore"):
            error = math.sqrt(np.mean((self._function.at(rows)[0] - targets) ** 2))
            bound = float(self._function.series.errors(rows).max())
        if 1e-140 < error < 1e140 and bound < 1e-11 * error:
            return error
        # The residuals are small beside the targets, so subtracting floats lost their digits.
        summary = summarise(self._basis, rows, targets)
        total = summary.squared_error(self._solution.coefficients)
        with digits(30):
            negligible = total < summary.gram[-1, -1].scaleb(-60)
        return 0.0 if negligible and not self._solution.penalty else root_mean(total, summary.count)

    @property
    def beta(self) -> float:
        r"""The noise precision $\beta_{\mathrm{ML}}$, equation (1.63). An exact fit has none."""
        with digits(30):
            return float(to_floats("beta", 1 / self._noise_variance))

    def predictive(self, x: ArrayLike) -> Gaussian:
        """The plug-in predictive distribution at each input, equation (1.64)."""
        return Gaussian(mean=self(x), variance=1 / self.beta)

    @property
    def log_likelihood(self) -> float:
        r"""Equation (1.62), at these weights and $\beta_{\mathrm{ML}}$."""
        return -self._solution.summary.count / 2 * (1 + log_two_pi_times(self._noise_variance))

    @property
    def aic(self) -> float:
        r"""$\ln p(\mathcal{D} \mid \mathbf{w}_{\mathrm{ML}}) - k$, equation (1.73).

        Larger is better. $k$ counts the weights and $\beta$. Most software reports $-2$ times this.
        """
        return -self._parameter_count("aic") + self.log_likelihood

    @property
    def bic(self) -> float:
        r"""As `aic`, with $(k / 2) \ln N$ in place of $k$. Larger is better."""
        cost = self._parameter_count("bic") / 2 * math.log(self._solution.summary.count)
        return self.log_likelihood - cost

    @property
    def _size(self) -> int:
        return self._solution.summary.size

    @property
    def _noise_variance(self) -> Decimal:
        solution = self._solution
        with digits(30):
            if solution.squared_error <= solution.summary.gram[-1, -1] * Decimal(EPSILON**2):
                raise ValueError(
                    "the fit is exact, up to the rounding of t, so the likelihood grows without "
                    "limit in beta; lower the degree, add data or use fit_bayesian"
                )
            return solution.squared_error / solution.summary.count

    def _parameter_count(self, name: str) -> int:
        if self._solution.penalty:
            raise ValueError(
                f"{name} is defined for maximum likelihood, but this fit has a penalty; "
                "fit with penalty=0, or compare by cross-validation or the evidence"
            )
        return self._size + 1

    def __repr__(self) -> str:
        weights = brief(self._solution.weights.astype(np.float64))
        basis = name_of(self._basis)
        return f"Curve(weights={weights}, basis={basis}, penalty={self.penalty:g})"


def fit_least_squares(x: ArrayLike, t: ArrayLike, *, basis: Basis, penalty: float = 0) -> Curve:
    r"""Minimise the sum of squares (1.2), or with a penalty the ridge error (1.4).

    Args:
        x: Inputs, shape (N,). A basis of your own may take shape (N, D).
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        penalty: $\lambda \ge 0$. It covers $w_0$ too, so $\lambda = \alpha / \beta$ gives
            the MAP weights of equation (1.67).

    Raises:
        ValueError: If there is no penalty and the data do not determine the weights.

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.PolynomialBasis(degree=1)
        >>> pb.fit_least_squares([0, 1, 2], [1, 2, 4], basis=line, penalty=1)
        Curve(weights=[0.8, 1.26667], basis=PolynomialBasis(degree=1), penalty=1)
    """
    penalty = non_negative("penalty", penalty)
    inputs, targets = pairs(x, t)
    rows = design(basis, inputs)
    if penalty == 0 and is_polynomial(basis):
        if quick := shortcut.least_squares(rows, targets, basis.degree + 1):
            return Curve(basis, partial(_solve, basis, rows.copy(), targets.copy(), ZERO), quick)
        require_distinct(basis, rows)
    return Curve(basis, _solve(basis, rows, targets, Decimal.from_float(penalty)))


def _solve(basis: Basis, rows: Array, t: Array, penalty: Decimal) -> Solution:
    return solve_checked(summarise(basis, rows, t), rows, t, penalty)


def root_mean(squared_error: Decimal, count: int) -> float:
    with digits(30):
        return float(to_floats("the RMS error", (squared_error / count).sqrt()))
