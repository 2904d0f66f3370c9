"""The sums in a polynomial's normal equations for many points, at the speed of float64.

The sums are taken over Chebyshev polynomials and centred targets, and only then converted to
powers of x, in decimals. If those columns are still too alike, a second pass makes them
orthogonal with what the first pass learnt (the method known as CholeskyQR2).
"""

import math
from decimal import Decimal

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import CHUNK, Chebyshev, chunks
from prmlbook._numerics.decimals import EPSILON, ONE, ZERO, Decimals, digits, to_decimals


def polynomial_sums(
    x: Array, t: Array, chebyshev: Chebyshev, domain: tuple[float, float]
) -> Decimals | None:
    """As `exact_sums.polynomial_sums`, or None if float64 cannot deliver ten digits."""
    # Exact sums are cheap when points are few, so there is less reason to settle.
    tolerance = min(5e-11, max(2e-13, len(x) * 1e-16))
    sample = slice(None, None, len(x) // 1024 + 1)
    with np.errstate(all="ignore"):
        offset = float(t[sample].mean())
        gram = _sum_products(x, t, chebyshev, offset, None)
        whitener = _whitener(gram)
        if whitener is None:
            return None
        C = chebyshev.in_powers(*domain)
        if _first_pass_error(gram, whitener, offset, C) <= tolerance:
            return _in_powers(gram, None, chebyshev, offset, domain[0])
        white_gram = _sum_products(x, t, chebyshev, offset, whitener)
        correction = _whitener(white_gram)
        if correction is None:
            return None
        # Rounding errors at distinct inputs are independent and partly cancel; repeats' do not.
        repeats = np.unique(x[sample] - chebyshev.centre, return_counts=True)[1]
        noise = EPSILON * float(np.linalg.norm(repeats) / repeats.sum())
        error = _second_pass_error(gram, whitener @ correction, offset, C, noise)
        if error <= tolerance and np.abs(correction).max() < 4:
            return _in_powers(white_gram, whitener, chebyshev, offset, domain[0])
    return None


def _sum_products(
    x: Array, t: Array, chebyshev: Chebyshev, offset: float, whitener: Array | None
) -> Array:
    """Z^T Z, where Z = [Chebyshev columns, t - offset], times the whitener if there is one."""
    size = chebyshev.size + 1
    buffer = np.empty((size, min(len(x), CHUNK)))
    total, lost = np.zeros((size, size)), np.zeros((size, size))
    for part in chunks(len(x)):
        Z = chebyshev.values(x[part], buffer[:, : part.stop - part.start])
        np.subtract(t[part], offset, Z[-1])
        if whitener is not None:
            Z = whitener.T @ Z
        # Kahan's summation, so that the error does not grow with the number of chunks.
        term = Z @ Z.T - lost
        previous, total = total, total + term
        lost = (total - previous) - term
    return total


def _whitener(gram: Array) -> Array | None:
    """An upper triangular W with W^T gram W = I, or None if float64 finds none."""
    if not (np.isfinite(gram).all() and gram.diagonal().min() > 1e-250):
        return None
    try:
        return np.triu(np.linalg.inv(np.linalg.cholesky(gram).T))
    except np.linalg.LinAlgError:
        return None


def _first_pass_error(gram: Array, W: Array, offset: float, C: Array) -> float:
    """The relative error to expect when each sum is out by a rounding or two."""
    amplification = _amplification(gram, W)
    norms = np.sqrt(gram.diagonal())
    V, coefficients = W[:-1, :-1], W[:, -1] / W[-1, -1]
    in_weights = np.linalg.norm(C @ V @ V.T * norms[:-1], axis=1).max()
    in_weights *= np.linalg.norm(coefficients * norms) / _largest_weight(W, offset, C)
    return 2 * EPSILON * float(np.maximum(amplification**2, in_weights))


def _second_pass_error(gram: Array, W: Array, offset: float, C: Array, noise: float) -> float:
    """The relative error to expect when each entry of Z, not each sum, is out by `noise`."""
    relative = 2 * EPSILON + 2 * len(C) * noise * _amplification(gram, W)
    # A weight moves by that fraction of its standard error times the root of N.
    spread = np.linalg.norm(C @ W[:-1, :-1], axis=1).max() / W[-1, -1]
    return relative * float(np.maximum(1, spread / _largest_weight(W, offset, C)))


def _amplification(gram: Array, W: Array) -> float:
    """About the condition number of Z, once its columns have unit length."""
    return float(np.linalg.norm(np.sqrt(gram.diagonal())[:, None] * W))


def _largest_weight(W: Array, offset: float, C: Array) -> np.float64:
    coefficients = -W[:-1, -1] / W[-1, -1]
    coefficients[0] += offset
    return np.abs(C @ coefficients).max()


def _in_powers(
    gram: Array, whitener: Array | None, chebyshev: Chebyshev, offset: float, origin: float
) -> Decimals:
    """Undo the change of columns, with enough digits that a later solve can redo it."""
    K = chebyshev.size
    distance = abs(chebyshev.centre / chebyshev.radius - origin / chebyshev.radius)
    with digits(120 + math.ceil(2 * K * math.log10(4 + 4 * distance))):
        P = np.full((K + 1, K + 1), ZERO)
        P[:K, :K] = chebyshev.powers(origin)
        P[K, 0], P[K, K] = Decimal(offset), ONE
        if whitener is not None:
            W = to_decimals(whitener)
            for j in range(K, -1, -1):  # back-substitution: P becomes P W^-T
                P[:, j] = (P[:, j] - P[:, j + 1 :] @ W[j, j + 1 :]) / W[j, j]
        converted = P @ to_decimals(gram) @ P.T
        return (converted + converted.T) / 2
