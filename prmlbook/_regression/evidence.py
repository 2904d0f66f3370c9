"""Choose alpha and beta by maximising the evidence.

The search is over the one number penalty = alpha / beta, since the best beta for a given penalty
has a closed form. The evidence can have several peaks, so the whole range is scanned: the usual
fixed-point iteration stops at the nearest peak, or drifts to a boundary without saying so.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import Array, pairs, positive
from prmlbook._numerics.decimals import EPSILON, ONE, ZERO, digits
from prmlbook._numerics.solve import solve, solve_checked
from prmlbook._numerics.summary import Summary, summarise
from prmlbook._numerics.tridiagonal import Tridiagonal
from prmlbook._regression.basis import Basis, count_distinct, design, is_polynomial
from prmlbook._regression.bayesian import Posterior, penalty_of

_MAX_DECADES = 700
_NO_SIGNAL = (
    "the evidence keeps rising as alpha grows: it explains t as noise about zero; "
    "try another basis or rescale x with domain=, or pass alpha to hold it fixed"
)
_NO_NOISE = (
    "the evidence keeps rising as beta grows: it explains t as an exact fit with no noise; "
    "lower the degree, add data, or pass beta to hold it fixed"
)


def maximise_evidence(
    x: ArrayLike,
    t: ArrayLike,
    *,
    basis: Basis,
    alpha: float | None = None,
    beta: float | None = None,
) -> Posterior:
    r"""The posterior at the $\alpha$ and $\beta$ that make the data most probable.

    Use it when the noise level is unknown. The prior is centred on zero and treats all weights
    alike, so give the basis a `domain` and subtract the mean from `t`.

    Args:
        x: Inputs, shape (N,).
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        alpha: If given, it is held fixed.
        beta: If given, it is held fixed.

    Raises:
        ValueError: If the evidence is greatest as $\alpha$ or $\beta$ tends to infinity.

    Examples:
        >>> import prmlbook as pb
        >>> best = pb.maximise_evidence([0, 1, 2], [1, 2, 4], basis=pb.PolynomialBasis(degree=0))
        >>> round(best.alpha, 4), round(best.beta, 4)
        (0.2143, 0.4286)
    """
    alpha = None if alpha is None else positive("alpha", alpha)
    beta = None if beta is None else positive("beta", beta)
    inputs, targets = pairs(x, t)
    rows = design(basis, inputs)
    summary = summarise(basis, rows, targets)
    if alpha is None or beta is None:
        with digits(50):
            alpha, beta = _search(summary, rows, alpha, beta)
    return Posterior(solve_checked(summary, rows, targets, penalty_of(alpha, beta)), alpha, beta)


def _search(
    summary: Summary, rows: Array, alpha: float | None, beta: float | None
) -> tuple[float, float]:
    N, squares = summary.count, summary.gram[-1, -1]
    if not summary.gram.diagonal()[:-1].any() or not squares:
        raise ValueError(
            "t, or every basis function, is zero at all inputs, so the evidence has no "
            "maximum; pass both alpha and beta"
        )
    low, high = _penalty_range(summary, rows, alpha, beta)
    decades = high.adjusted() - low.adjusted() + 1
    if decades > _MAX_DECADES:
        raise ValueError(
            "the scales of x, t, alpha and beta are too far apart to search the evidence; "
            "rescale x with domain= and standardise t"
        )
    system = Tridiagonal(summary, precision=decades + 60)

    def beta_for(penalty: Decimal, minimum: Decimal) -> Decimal:
        if beta is not None:
            return Decimal(beta)
        return N / minimum if alpha is None else Decimal(alpha) / penalty

    def score(penalty: Decimal) -> Decimal:
        """Twice the log evidence, plus a constant."""
        minimum, determinant = system.at(penalty)
        precision = beta_for(penalty, minimum)
        return (precision**N / determinant).ln() - precision * minimum

    # The evidence changes over about a factor of e in the penalty, so factors of 2 miss no peak.
    grid = [low * Decimal(2) ** k for k in range(math.ceil(decades * math.log2(10)) + 1)]
    scores = [score(penalty) for penalty in grid]
    peaks = [k for k in range(1, len(grid) - 1) if scores[k - 1] < scores[k] >= scores[k + 1]]
    peaks = sorted(peaks, key=scores.__getitem__)[-3:]
    best = max((_summit(score, grid[k - 1], grid[k + 1]) for k in peaks), key=score, default=low)
    if score(best) <= max(scores[0], scores[-1]) + Decimal("1e-20"):
        if max(scores) - min(scores) < Decimal("1e-20"):
            raise ValueError("the data cannot tell alpha from beta; add data, or pass one of them")
        raise ValueError(_NO_NOISE if scores[0] > scores[-1] else _NO_SIGNAL)
    precision = beta_for(best, system.at(best)[0])
    if beta is None and N / precision <= squares * Decimal(EPSILON**2):
        raise ValueError(_NO_NOISE)  # the only noise is the rounding of t
    found = alpha or float(best * precision), beta or float(precision)
    if not all(1e-307 < value < math.inf for value in found):
        raise ValueError("the best alpha or beta is outside the range of float64; rescale x and t")
    return found


def _penalty_range(
    summary: Summary, rows: Array, alpha: float | None, beta: float | None
) -> tuple[Decimal, Decimal]:
    """Penalties beyond which the evidence only approaches its limits."""
    diagonal = summary.gram.diagonal()[:-1] / summary.scales**2
    low, high = diagonal[diagonal > 0].min(), diagonal.sum()
    if is_polynomial(summary.basis):
        # A lower bound on the non-zero eigenvalues of Phi^T Phi, from its leading full-rank block.
        kept = [*range(count_distinct(rows, summary.size)), summary.size]
        block = replace(summary, gram=summary.gram[np.ix_(kept, kept)])
        low = 1 / ((solve(block, ZERO).root() * block.scales) ** 2).sum()
    else:
        low = low.scaleb(-20)
    squares = summary.gram[-1, -1]
    if beta is not None:
        low *= min(ONE, 1 / (Decimal(beta) * squares))
    if alpha is not None:
        all_noise = Decimal(alpha) * squares / summary.count
        low, high = min(low, all_noise), max(high, all_noise)
    # A noise variance can be 10^-32 of the signal's and still show in float64 targets.
    return low.scaleb(-42), high.scaleb(15)


def _summit(score: Callable[[Decimal], Decimal], low: Decimal, high: Decimal) -> Decimal:
    """Golden-section search. Scores have 50 digits, so it can place the peak to 16."""
    ratio = (Decimal(5).sqrt() - 1) / 2
    inner = low + ratio * (high - low)
    best = score(inner)
    for _ in range(80):
        probe = high - ratio * (high - low)
        if (value := score(probe)) > best:
            high, inner, best = inner, probe, value
        else:
            low, high = high, probe  # reversed, so that `inner` is again the point nearer `high`
    return inner
