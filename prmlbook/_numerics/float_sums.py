"""The sums in a polynomial's normal equations for many points, at the speed of float64.

The sums are taken over Chebyshev polynomials and targets less a trend, and only then converted
to powers of x, in decimals. If those columns are still too alike, a second pass makes them
orthogonal with what the first pass learnt (the method known as CholeskyQR2).
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import CHUNK, Chebyshev, chunks
from prmlbook._numerics.decimals import EPSILON, ONE, ZERO, Decimals, digits, to_decimals
from prmlbook._numerics.trend import Trend


class Sums(NamedTuple):
    gram: Decimals
    doubt: Decimals  # F, where the error in gram is like F X F^T with entries of X about 1


def tolerance_for(count: int) -> float:
    """Exact sums are cheap when points are few, so there is less reason to settle."""
    return min(5e-11, max(3e-13, count * 1e-16))


def polynomial_sums(
    x: Array, t: Array, chebyshev: Chebyshev, domain: tuple[float, float]
) -> Sums | None:
    """As `exact_sums.polynomial_sums`, or None if float64 cannot deliver ten digits."""
    sample = slice(None, None, len(x) // 2048 + 1)
    with np.errstate(all="ignore"):
        level = Trend(chebyshev, t[sample].mean(keepdims=True))
        sums = _sums(x, t, level, domain, x[sample])
        if sums is not None or abs(math.log10(chebyshev.radius)) * chebyshev.size > 120:
            return sums
        # Perhaps the noise is tiny beside the curve. Take a rough fit away, at some cost.
        rough = np.linalg.lstsq(chebyshev.values(x[sample]).T, t[sample], rcond=None)[0]
        curve = Trend(chebyshev, chebyshev.in_powers(chebyshev.centre, 1.0) @ rough)
        return _sums(x, t, curve, domain, x[sample])


def _sums(
    x: Array, t: Array, trend: Trend, domain: tuple[float, float], sample: Array
) -> Sums | None:
    tolerance = tolerance_for(len(x))
    gram = _first_pass(x, t, trend)
    W = _whitener(gram)
    if W is None or not trend.error() * math.sqrt(len(x)) * W[-1, -1] <= tolerance:
        return None
    C = trend.chebyshev.in_powers(domain[0], domain[1] - domain[0])
    with digits(40):
        removed = trend.in_chebyshev().astype(np.float64)
    largest_weight = np.abs(C @ (removed - W[:-1, -1] / W[-1, -1])).max()
    if not largest_weight < math.inf:
        return None

    # Each sum is out by a rounding or two of the product of its columns' lengths, as long as
    # rounding errors partly cancel. At repeated inputs they are all the same, and pile up.
    repeats = np.unique(sample - trend.chebyshev.centre, return_counts=True)[1]
    concentration = np.linalg.norm(repeats) / len(sample)
    rounding = EPSILON * (2 + 200 * (concentration - len(sample) ** -0.5))
    lengths = np.sqrt(np.append(np.full(len(C), len(x)), gram[-1, -1]))
    condition = np.linalg.norm(lengths[:, None] * W)
    weights = C @ W[:-1, :-1] / largest_weight
    in_weights = np.linalg.norm(weights @ W[:-1, :-1].T * lengths[:-1], axis=1).max()
    in_weights *= np.linalg.norm(lengths * W[:, -1]) / W[-1, -1]
    if rounding * np.maximum(condition**2, in_weights) <= tolerance:
        return _in_powers(gram, math.sqrt(rounding) * lengths, None, trend, domain[0])

    # After whitening, only the rounding of each entry is amplified, by the condition number and
    # not by its square.
    error = rounding + EPSILON * len(W) * condition * concentration
    in_weights = np.linalg.norm(weights, axis=1).max() / W[-1, -1]
    if not error * np.maximum(1, in_weights) <= tolerance:
        return None
    gram = _second_pass(x, t, trend, W)
    white = np.linalg.norm(gram - np.eye(len(W))) < 0.5  # or the estimates above were unfounded
    return (
        _in_powers(gram, np.full(len(W), math.sqrt(error)), W, trend, domain[0]) if white else None
    )


def _blocks(x: Array, t: Array, trend: Trend) -> Iterator[Array]:
    """Z^T a chunk at a time, where Z has the columns T_0, ..., T_M and t less the trend."""
    buffer = np.empty((trend.chebyshev.size + 1, min(len(x), CHUNK)))
    for part in chunks(len(x)):
        block = trend.chebyshev.values(x[part], buffer[:, : part.stop - part.start])
        block[-1] = trend.subtract(x[part], t[part])
        yield block


def _first_pass(x: Array, t: Array, trend: Trend) -> Array:
    """Z^T Z from three of its rows, since 2 T_i T_j = T_(i+j) + T_|i-j|."""
    first, last, cross = _total(np.vstack([Z @ Z[0], Z[-2:] @ Z.T]) for Z in _blocks(x, t, trend))
    sums = np.append(first[:-1], 2 * last[1:-1] - first[:-2][::-1])  # of T_0 to T_2M
    i, j = np.indices((len(first) - 1,) * 2)
    gram = np.empty((len(first), len(first)))
    gram[:-1, :-1] = (sums[i + j] + sums[abs(i - j)]) / 2
    gram[-1] = gram[:, -1] = cross
    return gram


def _second_pass(x: Array, t: Array, trend: Trend, W: Array) -> Array:
    """(Z W)^T (Z W)."""
    blocks = (W.T @ Z for Z in _blocks(x, t, trend))
    # In two parts, because numpy sends Q @ Q.T to a routine that is slow on so few rows.
    return _total(np.vstack([Q[:1] @ Q.T, Q[1:] @ Q.T]) for Q in blocks)


def _total(terms: Iterable[Array]) -> Array:
    """Kahan's summation, so that the error does not grow with the number of chunks."""
    total = lost = np.zeros(1)
    for term in terms:
        corrected = term - lost
        previous, total = total, total + corrected
        lost = (total - previous) - corrected
    return total


def _whitener(gram: Array) -> Array | None:
    """An upper triangular W with W^T gram W = I, or None if float64 finds none."""
    if not (np.isfinite(gram).all() and gram[-1, -1] > 1e-250):
        return None
    try:
        return np.triu(np.linalg.inv(np.linalg.cholesky(gram).T))
    except np.linalg.LinAlgError:
        return None


def _in_powers(
    gram: Array, doubt: Array, whitener: Array | None, trend: Trend, origin: float
) -> Sums:
    """Undo the change of columns, with enough digits that a later solve can redo it."""
    K, centre, radius = trend.chebyshev
    distance = abs(centre / radius - origin / radius)
    with digits(120 + math.ceil(2 * K * math.log10(4 + 4 * distance))):
        P = np.full((K + 1, K + 1), ZERO)
        P[:K, :K] = trend.chebyshev.powers(origin)
        P[K, :K], P[K, K] = trend.in_chebyshev(), ONE
        if whitener is not None:
            W = to_decimals(whitener)
            for j in range(K, -1, -1):  # back-substitution: P becomes P W^-T
                P[:, j] = (P[:, j] - P[:, j + 1 :] @ W[j, j + 1 :]) / W[j, j]
        converted = P @ to_decimals(gram) @ P.T
        return Sums((converted + converted.T) / 2, P * to_decimals(doubt))
