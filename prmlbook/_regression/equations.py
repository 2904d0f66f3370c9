"""The definition of every fit: equations (1.70) to (1.72), with as many digits as they need.

In matrix form, with S factorised as R^T R:

    S^-1   = alpha I + beta Phi^T Phi                                 (1.72)
    m(x)   = phi(x)^T m,  where m = beta S Phi^T t                    (1.70)
    s^2(x) = 1 / beta + phi(x)^T S phi(x) = 1 / beta + |R phi(x)|^2   (1.71)

A prior with another mean m_0 and covariance S_0 gives (3.50) and (3.51). Then S_0^-1 takes the
place of alpha I, and m = m_0 + beta S Phi^T (t - Phi m_0).

With beta = 1 and alpha = lambda, m minimises the ridge error (1.4); with alpha = 0 too, these
are the normal equations (1.122). In float64 they can lose every digit, so they are solved in
decimal arithmetic, doubling the precision until enough digits are left.
"""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import (
    ZERO,
    Decimals,
    digits,
    eliminate,
    log,
    to_decimals,
    to_floats,
)
from prmlbook._numerics.series import DecimalSeries, Frame
from prmlbook._regression.design import Prior

Sums: TypeAlias = Callable[[], Decimals]  # [Phi, t]^T [Phi, t], at the current precision
Result = TypeVar("Result")

FIRST_PRECISION = 76  # enough for inputs near [0, 1], and a whole number of machine words
_SPARE_DIGITS = 35  # that must survive the solve, since a prediction can cancel some more
_ERROR_DIGITS = 20  # that must survive in the squared error, where a close fit cancels more
_MAX_DIGITS, _MAX_DIGITS_IN_A_ROW = 5000, 100_000  # past either, a solve takes many seconds
# Beside the targets, a term or a residual with a square this small is rounding, and counts as 0.
_NEGLIGIBLE = Decimal("1e-64")


def solve(
    sums: Sums, alpha: float, beta: float, frame: Frame, prior: Prior | None = None
) -> "DecimalSolution":
    return with_enough_digits(
        sums, lambda G, precision: _solve(G, Decimal(alpha), Decimal(beta), prior, frame, precision)
    )


def with_enough_digits(sums: Sums, attempt: Callable[[Decimals, int], Result | None]) -> Result:
    """Double the precision until an attempt on the sums gives a result."""
    precision = FIRST_PRECISION
    while True:
        with digits(precision):
            G = sums()
            if solution := attempt(G, precision):
                return solution
        if 2 * precision > min(_MAX_DIGITS, _MAX_DIGITS_IN_A_ROW / len(G)):
            raise ValueError(
                f"the fit is too ill-conditioned to solve with {precision} digits; "
                "rescale x with domain=, lower the degree, or raise the penalty or alpha"
            )
        precision *= 2


def _solve(
    G: Decimals, alpha: Any, beta: Any, prior: Prior | None, frame: Frame, precision: int
) -> "DecimalSolution | None":
    """The solution, or None if this precision is too low."""
    Phi_Phi, Phi_t, t_t = G[:-1, :-1], G[:-1, -1], G[-1, -1]
    I: Decimals = np.eye(len(Phi_t), dtype=object)
    m_0, whitener = map(to_decimals, prior) if prior else (np.full(len(I), ZERO), I)

    S_inverse = alpha * (whitener.T @ whitener if prior else I) + beta * Phi_Phi  # (1.72)
    if (factors := eliminate(S_inverse)) is None:
        frame.require_condition(Decimal("inf"))
        return None
    R = factors[0] / np.sqrt(factors[1])[:, None]  # S = R^T R
    shift = beta * R.T @ (R @ (Phi_t - Phi_Phi @ m_0))
    m = m_0 + shift  # the weights of (1.70), beta S Phi^T t, where m_0 = 0
    squared_error = m @ Phi_Phi @ m - 2 * m @ Phi_t + t_t  # |Phi m - t|^2, twice (1.2)

    # The condition number of S^-1, with its diagonal scaled to 1, says how many digits were lost.
    condition = (S_inverse.diagonal() * (R * R).sum(axis=0)).max()
    frame.require_condition(condition)
    rounding = condition.scaleb(-precision)
    size = t_t + m_0**2 @ Phi_Phi.diagonal()  # of the terms that cancel in the squared error
    may_be_exact = prior or not alpha
    if may_be_exact and max(squared_error, rounding * size) <= _NEGLIGIBLE * (t_t or size):
        squared_error = ZERO
    elif (
        rounding.scaleb(_SPARE_DIGITS) > 1 or rounding.scaleb(_ERROR_DIGITS) * size > squared_error
    ):
        return None
    if not prior:
        m[m * m * S_inverse.diagonal() < _NEGLIGIBLE * beta * (m @ Phi_t if alpha else t_t)] = ZERO
    distance = whitener @ shift if prior else m
    parts = m, R, S_inverse, Phi_Phi, Phi_t, squared_error, t_t, distance @ distance
    return DecimalSolution(float(alpha), float(beta), *parts, frame, precision)


@dataclass(eq=False)
class DecimalSolution:
    """A `problem.Solution`, in decimals."""

    alpha: float
    beta: float
    m: Decimals
    R: Decimals
    S_inverse: Decimals
    Phi_Phi: Decimals
    Phi_t: Decimals
    squared_error: Decimal
    squared_targets: Decimal
    squared_weights: Decimal
    frame: Frame
    precision: int

    @cached_property
    def curve(self) -> DecimalSeries:
        """m(x) = m^T phi(x), equation (1.70)."""
        return DecimalSeries(self.frame, self.m[None], self.precision)

    @cached_property
    def root(self) -> DecimalSeries:
        """R phi(x), whose squares add up to the last term of equation (1.71)."""
        return DecimalSeries(self.frame, self.R, self.precision)

    def leading_curves(self, sizes: list[int]) -> DecimalSeries:
        """R is triangular, so its first k rows are the R of the first k functions alone."""
        with digits(self.precision):
            steps = self.R @ self.Phi_t * Decimal(self.beta)
            if not self.alpha:
                steps[steps * steps < _NEGLIGIBLE * self.squared_targets] = ZERO
            weights = np.cumsum(steps[:, None] * self.R, axis=0)[[size - 1 for size in sizes]]
        return DecimalSeries(self.frame, weights, self.precision)

    def log_determinant(self) -> float:
        with digits(self.precision):
            return -log((Decimal(self.alpha) * self.R.diagonal() ** 2).prod())

    def effective_parameters(self) -> Decimal:
        with digits(self.precision):
            return Decimal(self.beta) * (self.R @ self.Phi_Phi * self.R).sum()

    def covariance_and_whitener(self) -> tuple[Array, Array]:
        with digits(self.precision):
            S, whitener = self.R.T @ self.R, np.triu(self.R @ self.S_inverse)
            return to_floats("the weights", S), to_floats("the weights", whitener)
