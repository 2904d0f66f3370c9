"""Choose alpha and beta by maximising the evidence.

The search is over the one number penalty = alpha / beta, since the best beta for a given penalty
has a closed form. The evidence can have several peaks, so the whole range is scanned: the book's
iteration, in `re_estimation`, stops at a nearby peak.
"""

import math
from collections.abc import Callable
from decimal import Decimal

from numpy.typing import ArrayLike

from prmlbook._inputs import positive, real_array
from prmlbook._labels import aligned
from prmlbook._numerics.decimals import ONE, digits
from prmlbook._numerics.series import DependentColumnsError
from prmlbook._numerics.spectrum import Spectrum
from prmlbook._regression.basis import Basis
from prmlbook._regression.bayesian import Posterior
from prmlbook._regression.design import joined
from prmlbook._regression.model import Model
from prmlbook._regression.problem import Problem
from prmlbook._regression.re_estimation import ROUNDING, climb

_MAX_DECADES = 700  # of penalties to search: more than the whole range of float64
_FLAT = Decimal("1e-20")  # a smaller difference in twice the log evidence is rounding
_LOCAL = "; start=(alpha, beta) looks for a local peak instead"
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
    start: tuple[float, float] | None = None,
    sample_weight: ArrayLike | None = None,
) -> Posterior:
    r"""The posterior at the $\alpha$ and $\beta$ that make the data most probable.

    Use it when the noise level is unknown. The prior is centred on zero and treats all weights
    alike, so subtract the mean from `t`, and prefer a `LegendreBasis` or a `StandardisedBasis`.

    Args:
        x: Inputs, shape (N,) or (N, D).
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        alpha: If given, it is held fixed.
        beta: If given, it is held fixed.
        start: If given, equations (3.92) and (3.95) are repeated from this `(alpha, beta)`
            until they settle at a local peak, or somewhere on a flat ridge, for at most 1000
            rounds. Otherwise the highest peak is found. A value that is held fixed must be the
            same here.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.

    Raises:
        ValueError: If the evidence is greatest as $\alpha$ or $\beta$ tends to infinity.
            With `start`, if the rounds take one of them to infinity, or do not settle.

    Examples:
        >>> import prmlbook as pb
        >>> best = pb.maximise_evidence([0, 1, 2], [1, 2, 4], basis=pb.PolynomialBasis(degree=0))
        >>> round(best.alpha, 4), round(best.beta, 4)
        (0.2143, 0.4286)
        >>> line = pb.PolynomialBasis(degree=1)
        >>> peak = pb.maximise_evidence([0, 1, 2], [1, 2, 4], basis=line, start=(1, 1))
        >>> round(peak.alpha, 4), round(peak.beta, 4)
        (0.6579, 6.5535)
    """
    alpha = None if alpha is None else positive("alpha", alpha)
    beta = None if beta is None else positive("beta", beta)
    model, data = Model(basis).read(x, t, sample_weight)
    data = joined(data)  # a copy
    problem, N = Problem(data), len(data.t)
    if start is not None:
        first = _starting_values(start, alpha, beta)
        peak = climb(problem, N, *first, hold_alpha=bool(alpha), hold_beta=bool(beta))
        return Posterior(model, (data,), peak.alpha, peak.beta, solution=peak)
    with digits(50):
        found = (alpha, beta) if alpha and beta else _search(problem.spectrum(), N, alpha, beta)
        try:
            solution = problem.solve(*found)
        except DependentColumnsError:
            raise DependentColumnsError(
                f"at the best alpha = {found[0]:.3g} and beta = {found[1]:.3g}, the columns from "
                "basis are too nearly linearly dependent for float64; use fewer or narrower "
                "functions, or hold alpha or beta fixed" + _LOCAL
            ) from None
        if beta is None and solution.squared_error <= solution.squared_targets * ROUNDING:
            raise ValueError(_NO_NOISE)
    return Posterior(model, (data,), *found, solution=solution)


def _starting_values(start: object, alpha: float | None, beta: float | None) -> tuple[float, float]:
    values = real_array("start", aligned("start", start, ("alpha", "beta")))
    if values.shape != (2,):
        raise ValueError(f"start has shape {values.shape}; pass two numbers, (alpha, beta)")
    first = positive("alpha in start", values[0]), positive("beta in start", values[1])
    for name, held, value in zip(("alpha", "beta"), (alpha, beta), first, strict=True):
        if held not in (None, value):
            raise ValueError(f"{name} is held at {held}, but start has {value}; make them equal")
    return first


def _search(
    spectrum: Spectrum, N: int, alpha: float | None, beta: float | None
) -> tuple[float, float]:
    squares = spectrum.squared_targets
    if not spectrum.high or not squares:
        raise ValueError(
            "t, or every basis function, is zero at all inputs, so the evidence has no "
            "maximum; pass both alpha and beta"
        )
    low, high = _penalty_range(spectrum, N, alpha, beta)
    decades = high.adjusted() - low.adjusted() + 1
    if decades > _MAX_DECADES:
        raise ValueError(
            "the scales of x, t, alpha and beta are too far apart to search the evidence; "
            "rescale x with domain= and standardise t"
        )
    profile = spectrum.profile(precision=decades + 60)

    def beta_for(penalty: Decimal, minimum: Decimal) -> Decimal:
        if beta is not None:
            return Decimal(beta)
        return N / minimum if alpha is None else Decimal(alpha) / penalty

    def score(penalty: Decimal) -> Decimal:
        """Twice the log evidence, plus a constant."""
        minimum, determinant = profile(penalty)
        precision = beta_for(penalty, minimum)
        return (precision**N / determinant).ln() - precision * minimum

    # The evidence changes over about a factor of e in the penalty, so factors of 2 miss no peak.
    grid = [low * Decimal(2) ** k for k in range(math.ceil(decades * math.log2(10)) + 1)]
    scores = [score(penalty) for penalty in grid]
    peaks = [k for k in range(1, len(grid) - 1) if scores[k - 1] < scores[k] >= scores[k + 1]]
    peaks = sorted(peaks, key=scores.__getitem__)[-3:]
    best = max((_summit(score, grid[k - 1], grid[k + 1]) for k in peaks), key=score, default=low)
    if score(best) <= max(scores[0], scores[-1]) + _FLAT:
        if max(scores) - min(scores) < _FLAT:
            raise ValueError("the data cannot tell alpha from beta; add data, or pass one of them")
        raise ValueError((_NO_NOISE if scores[0] > scores[-1] else _NO_SIGNAL) + _LOCAL)
    precision = beta_for(best, profile(best)[0])
    if beta is None and N / precision <= squares * ROUNDING:
        raise ValueError(_NO_NOISE)
    found = alpha or float(best * precision), beta or float(precision)
    if not all(1e-307 < value < math.inf for value in found):
        raise ValueError("the best alpha or beta is outside the range of float64; rescale x and t")
    return found


def _penalty_range(
    spectrum: Spectrum, N: int, alpha: float | None, beta: float | None
) -> tuple[Decimal, Decimal]:
    """Penalties beyond which the evidence only approaches its limits."""
    low, high, squares = spectrum.low, spectrum.high, spectrum.squared_targets
    if beta is not None:
        low *= min(ONE, 1 / (Decimal(beta) * squares))
    if alpha is not None:
        all_noise = Decimal(alpha) * squares / N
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
