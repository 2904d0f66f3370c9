"""The maximum likelihood Student's t-distribution (section 2.3.7)."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.student_t import StudentT
from prmlbook._inputs import Array, column
from prmlbook._numerics.log_gamma import digamma_remainder

_MOST_ITERATIONS = 10_000
_LOWEST, _HIGHEST = 1 / 4, 8192  # of a fitted ν
_DISTANCES = 2.0 ** np.arange(-5, 14)


def fit_student_t(samples: ArrayLike, *, degrees_of_freedom: float | None = None) -> StudentT:
    r"""A local maximum of the likelihood, found by the EM algorithm from the median.

    Each step is a weighted mean and variance, in which a point has the weight
    $(\nu + 1) / (\nu + \lambda (x - \mu)^2)$. So an outlier counts for little.

    Args:
        samples: Shape (N,).
        degrees_of_freedom: $\nu$, if it is known. Otherwise it is fitted too, from 1/4 to 8192.
            If the tails are as light as a Gaussian's, the result has $\nu$ = `inf`.

    Raises:
        ValueError: If the fit would shrink onto one repeated value, where the likelihood has no
            maximum, or if 10,000 iterations do not converge.

    Examples:
        >>> import prmlbook as pb
        >>> round(pb.fit_student_t([1, 2, 3, 4, 1000], degrees_of_freedom=2).location, 1)
        2.5
    """
    x = column("samples", samples)
    repeats = int(np.unique(x, return_counts=True)[1].max())
    if repeats == len(x):
        raise ValueError("samples are all the same, so the precision would be infinite")
    centre = float(np.median(x))
    scale = float(np.median(np.abs(x[x != centre] - centre)))
    z, unbounded_below = (x - centre) / scale, repeats / (len(x) - repeats)
    if np.abs(z).max() > 1e100 or not 1e-100 < scale < 1e100:
        raise ValueError("the spread of samples is outside 1e-100 to 1e100; rescale them")
    if degrees_of_freedom is None:
        fit = _with_free_tails(z, _values_to_try(unbounded_below))
    else:
        start = StudentT(degrees_of_freedom=degrees_of_freedom)
        if start.degrees_of_freedom <= unbounded_below:
            raise ValueError(
                f"{repeats} of the {len(x)} samples have one value, so the likelihood is "
                f"unbounded; pass degrees_of_freedom above {unbounded_below:.3g}"
            )
        fit = _reweighted(z, start.degrees_of_freedom, start)
    return StudentT(
        location=centre + scale * fit.location,
        precision=fit.precision / scale**2,
        degrees_of_freedom=fit.degrees_of_freedom,
    )


def _values_to_try(bound: float) -> Array:
    """Values of ν that halve their distance to the bound, below which there is no maximum."""
    distances = _DISTANCES[bound / 8 <= _DISTANCES]  # any nearer, EM is too slow
    values = np.unique(np.clip(bound + distances, _LOWEST, _HIGHEST))[::-1]
    return values[values > bound]


def _reweighted(x: Array, nu: float, start: StudentT) -> StudentT:
    mu, precision = start.location, start.precision
    for _ in range(_MOST_ITERATIONS):
        # Only the ratios of the weights matter: at the maximum their mean is 1.
        weights = 1 / (1 + precision / nu * (x - mu) ** 2)
        weights /= weights.sum()
        step, before = float(weights @ x) - mu, precision
        mu += step
        precision = 1 / float(weights @ (x - mu) ** 2)
        if abs(step) * math.sqrt(precision) + abs(precision / before - 1) < 1e-11:
            return StudentT(location=mu, precision=precision, degrees_of_freedom=nu)
    raise ValueError(f"EM did not converge in {_MOST_ITERATIONS} iterations at ν = {nu:g}")


def _rises(x: Array, fit: StudentT) -> bool:
    """Whether the log likelihood grows with ν."""
    nu, squares = fit.degrees_of_freedom, fit.precision * (x - fit.location) ** 2
    digammas = math.log1p(1 / nu) + digamma_remainder(nu / 2) - digamma_remainder((nu + 1) / 2)
    return digammas + np.mean((squares - 1) / (nu + squares) - np.log1p(squares / nu)) > 0


def _with_free_tails(x: Array, tried: Array) -> StudentT:
    """The highest of the peaks in ν that the tried values enclose."""
    fit = StudentT(degrees_of_freedom=1)
    fits = [fit := _reweighted(x, nu, fit) for nu in tried]
    peaks = [_reweighted(x, math.inf, fits[0])] if fits and _rises(x, fits[0]) else []
    for high, low in pairwise(fits):
        if _rises(x, low) and not _rises(x, high):
            for _ in range(30):
                middle = _reweighted(x, (low.degrees_of_freedom + high.degrees_of_freedom) / 2, low)
                low, high = (middle, high) if _rises(x, middle) else (low, middle)
            peaks.append(low)
    if not peaks:
        raise ValueError(
            "the likelihood keeps rising as ν falls, as it does with few or repeated samples; "
            "pass degrees_of_freedom"
        )
    return max(peaks, key=lambda peak: peak.log_pdf(x).sum())
