"""Solve (Phi^T Phi + penalty I) w = Phi^T t in decimals, with as many digits as it takes."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import ONE, ZERO, Decimals, digits, eliminate, exactly, log
from prmlbook._numerics.float_sums import tolerance_for
from prmlbook._numerics.summary import Summary, summarise
from prmlbook._regression.basis import is_polynomial

SPARE_DIGITS = 35
# A callable's matrix arrives already rounded to 16 digits. Past this condition number of
# Phi^T Phi (10^9 for Phi), the answer would say more about that rounding than about the data.
_MAX_LOST_BY_CALLABLE = 18


@dataclass(frozen=True, eq=False)
class Solution:
    """The elimination E A E^T = diag(pivots) of the matrix A of the normal equations.

    Row k of E combines features 0 to k into a function orthogonal to those before it, and
    `steps` are the curve's coefficients on those functions. So the first k steps are the
    answer for the first k features: one elimination serves every lower order.
    """

    summary: Summary
    penalty: Decimal
    precision: int
    E: Decimals
    pivots: Decimals
    steps: Decimals
    minimum: Decimal  # of sum (y - t)^2 + penalty |w|^2

    def leading(self, size: int) -> Decimals:
        """The coefficients of the best curve that uses only the first `size` features."""
        with digits(self.precision):
            v = self.steps[:size] @ self.E[:size, :size]
            if not self.penalty:
                # Report a coefficient that is zero as 0, not as 1e-50.
                lengths = self.summary.gram.diagonal()
                v[v * v * lengths[:size] < lengths[-1].scaleb(6 - 2 * SPARE_DIGITS)] = ZERO
            return v

    @cached_property
    def coefficients(self) -> Decimals:
        return self.leading(self.summary.size)

    @cached_property
    def weights(self) -> Decimals:
        with digits(self.precision):
            return self.coefficients * self.summary.scales

    @cached_property
    def squared_error(self) -> Decimal:
        total = self.summary.squared_error(self.coefficients)
        with digits(self.precision):
            # All that is left of an exact fit is the rounding of its coefficients.
            noise = self.summary.gram[-1, -1].scaleb(10 - 2 * SPARE_DIGITS)
            return total if self.penalty or total > noise else ZERO

    def root(self, beta: float = 1.0) -> Decimals:
        """A matrix R with R^T R = (beta A)^-1."""
        with digits(self.precision):
            return self.E / np.sqrt(self.pivots * Decimal(beta))[:, None]

    def log_determinant(self) -> float:
        """ln det(I + Phi^T Phi / penalty)."""
        with digits(self.precision):
            return log((self.pivots / (self.penalty * self.summary.scales**2)).prod())


def solve_checked(
    summary: Summary, design: Array, t: Array, penalty: Decimal, earlier: Summary | None = None
) -> Solution:
    """Solve, and start again from exact sums if float64 sums leave the weights in doubt.

    Those sums were accepted for least squares, but a penalty can lean on a weaker part of them.
    The sums of `earlier` data are added as they stand, since those data are gone.
    """
    solution, F = solve(earlier.plus(summary) if earlier else summary, penalty), summary.doubt
    if F is None or not penalty:
        return solution
    with digits(solution.precision):
        # To first order, the coefficients v move by A^-1 (error in gram) [v, -1].
        E = solution.E
        sensitivity = (E.T / solution.pivots) @ (E @ F[:-1])
        moved = (np.abs(sensitivity).max(axis=1) * summary.scales).max()
        moved *= np.abs(np.array([*solution.coefficients, -ONE]) @ F).max()
        if moved <= Decimal(2 * tolerance_for(len(t))) * np.abs(solution.weights).max():
            return solution
    exact = summarise(summary.basis, design, t, exact=True)
    return solve(earlier.plus(exact) if earlier else exact, penalty)


def solve(summary: Summary, penalty: Decimal, spare: int = SPARE_DIGITS) -> Solution:
    """Double the precision until `spare` digits are left after all cancellation."""
    A, b, squares = summary.gram[:-1, :-1].copy(), summary.gram[:-1, -1], summary.gram[-1, -1]
    with exactly():
        np.fill_diagonal(A, A.diagonal() + penalty * summary.scales**2)
    precision = spare + 22
    limit = min(4000, 50_000 // summary.size)  # about a second's work
    while precision <= limit:
        with digits(precision):
            factors, lost = eliminate(A), precision
            if factors is not None:
                E, pivots = factors
                # The condition number of A, once its diagonal is scaled to 1.
                lost = (A.diagonal() * ((1 / pivots) @ (E * E))).max().adjusted() + 1
            if lost > _MAX_LOST_BY_CALLABLE and not is_polynomial(summary.basis):
                raise ValueError(
                    "the columns from basis are linearly dependent on these inputs, or too "
                    "nearly so for float64 (too few distinct inputs, or functions too alike); "
                    "drop columns, rescale x, raise the penalty or alpha, or use PolynomialBasis"
                )
            if lost + spare <= precision:
                projections = E @ +b
                steps = projections / pivots
                minimum = squares - steps @ projections
                # A close fit cancels further digits here, and the evidence needs them.
                if not penalty or minimum >= squares.scaleb(lost + spare - precision - 10):
                    return Solution(summary, penalty, precision, E, pivots, steps, minimum)
        precision *= 2
    raise ValueError(
        f"the fit is too ill-conditioned to solve with {limit} digits; "
        "rescale x with domain=, lower the degree, or raise the penalty or alpha"
    )
