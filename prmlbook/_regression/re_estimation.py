"""Climb to a nearby peak of the evidence by re-estimating alpha and beta (section 3.5.2)."""

import math
from decimal import Decimal

from prmlbook._numerics.decimals import EPSILON, digits
from prmlbook._numerics.series import DependentColumnsError
from prmlbook._regression.problem import Problem, Solution

MAX_ROUNDS = 1000
ROUNDING = Decimal.from_float(EPSILON**2)  # less noise than this share of t is only its rounding
_SETTLED = 1e-11  # the relative change in one round at which to stop
# With gamma this close to 0 or to N, every further round multiplies alpha / beta by the same
# factor. So if it moves towards that limit once, it never comes back.
_AT_A_LIMIT = 1e-8
_NO_SIGNAL = (
    "re-estimation takes alpha to infinity: the evidence explains t as noise about zero; "
    "try a smaller alpha to start from, or another basis"
)
_NO_NOISE = (
    "re-estimation takes beta to infinity: the evidence explains t as an exact fit with no "
    "noise; use fewer basis functions, add data, or hold beta fixed"
)


def next_alpha(solution: Solution, gamma: Decimal) -> float:
    """Equation (3.92)."""
    if not solution.squared_weights:
        raise ValueError(_NO_SIGNAL)
    with digits(30):
        return _in_range("alpha", gamma / solution.squared_weights)


def next_beta(solution: Solution, gamma: Decimal, N: int) -> float:
    """Equation (3.95)."""
    with digits(30):
        if gamma >= N or not solution.squared_error:
            raise ValueError(_NO_NOISE)
        return _in_range("beta", (N - gamma) / solution.squared_error)


def climb(
    problem: Problem, N: int, alpha: float, beta: float, *, hold_alpha: bool, hold_beta: bool
) -> Solution:
    """The solution at the alpha and beta that a further round leaves as they are."""
    solution = problem.solve(alpha, beta)
    for _ in range(MAX_ROUNDS):
        gamma = solution.effective_parameters()
        new_alpha = alpha if hold_alpha else next_alpha(solution, gamma)
        new_beta = beta if hold_beta else next_beta(solution, gamma, N)
        with digits(30):
            exact = solution.squared_error <= solution.squared_targets * ROUNDING
            all_used = float(N - gamma) < _AT_A_LIMIT
        growth = (new_alpha / alpha) * (beta / new_beta)  # of the penalty alpha / beta
        if not hold_alpha and float(gamma) < _AT_A_LIMIT and growth > 1 + _AT_A_LIMIT:
            raise ValueError(_NO_SIGNAL)
        if not hold_beta and (exact or all_used) and growth < 1 - _AT_A_LIMIT:
            raise ValueError(_NO_NOISE)
        if max(abs(new_alpha / alpha - 1), abs(new_beta / beta - 1)) < _SETTLED:
            if exact and not hold_beta:
                raise ValueError(_NO_NOISE)
            return solution
        alpha, beta = new_alpha, new_beta
        try:
            solution = problem.solve(alpha, beta)
        except DependentColumnsError:
            raise ValueError(
                f"re-estimation ran to alpha = {alpha:.3g} and beta = {beta:.3g}, where the fit "
                "is beyond float64; beta may be going to infinity, so hold it fixed, add data "
                "or use fewer basis functions"
            ) from None
    raise ValueError(
        f"re-estimation did not converge in {MAX_ROUNDS} rounds, and stopped at alpha = "
        f"{alpha:.6g} and beta = {beta:.6g}; start again from there, or leave out start="
    )


def _in_range(name: str, value: Decimal) -> float:
    if not 1e-307 < float(value) < math.inf:
        raise ValueError(
            f"re-estimation takes {name} to {value:.1e}, outside the range of float64; the "
            "evidence may have no peak in that direction, or x and t need rescaling"
        )
    return float(value)
