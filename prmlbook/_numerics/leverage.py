"""Leave-one-out errors without refitting.

The fitted values are H t, with H = Phi (Phi^T Phi + penalty I)^-1 Phi^T. Leaving out point n
divides its residual by 1 - H_nn. Write H = Q^T Q with Q from a triangular factorisation: then
the first k rows of Q give H for the first k basis functions, so all orders come at once.
"""

from collections.abc import Iterator
from decimal import Decimal

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import Chebyshev, chunks
from prmlbook._numerics.decimals import EPSILON, ZERO, digits, to_decimals, to_floats
from prmlbook._numerics.evaluate import Functions
from prmlbook._numerics.solve import SPARE_DIGITS, Solution, solve
from prmlbook._numerics.summary import Summary, domain_of, summarise
from prmlbook._regression.basis import Basis, is_polynomial

_TOLERANCE = 5e-11


def rms_errors(basis: Basis, design: Array, t: Array, sizes: list[int], penalties: Array) -> Array:
    """One row for each number of leading functions in `sizes`, one column for each penalty."""
    errors = np.full((len(sizes), len(penalties)), np.nan)
    wanted = np.arange(len(penalties))
    with np.errstate(all="ignore"):
        for features, penalised in _coordinates(basis, design):
            errors[:, wanted] = _in_floats(features, penalised, t, sizes, penalties[wanted])
            wanted = np.flatnonzero(np.isnan(errors).any(axis=0))
            if not len(wanted):
                return errors
        summary = summarise(basis, design, t, exact=True)
        for j in wanted:
            errors[:, j] = _in_decimals(summary, design, t, sizes, float(penalties[j]))
    return errors


def _coordinates(basis: Basis, design: Array) -> Iterator[tuple[Array, Array]]:
    """Ways to write the problem: columns, and the matrix from their coefficients to weights."""
    if not is_polynomial(basis):
        yield design, np.eye(design.shape[1])
        return
    # Chebyshev columns suit small penalties, and the basis's own suit large ones.
    size, (low, high) = basis.degree + 1, domain_of(basis)
    chebyshev = Chebyshev.covering(size, float(design.min()), float(design.max()))
    yield chebyshev.values(design).T, chebyshev.in_powers(low, high - low)
    yield np.vander((design - low) / (high - low), size, increasing=True), np.eye(size)


def _in_floats(
    features: Array, penalised: Array, t: Array, sizes: list[int], penalties: Array
) -> Array:
    """The errors, with NaN wherever float64 cannot be trusted."""
    N, K = features.shape
    errors = np.full((len(sizes), len(penalties)), np.nan)
    if not (np.isfinite(features).all() and np.isfinite(penalised).all()):
        return errors
    # Ridge is least squares with the rows sqrt(penalty) I added under the data.
    U, R = np.linalg.qr(features)
    stacked = np.empty((len(penalties), len(R) + K, K))
    stacked[:, : len(R)] = R
    stacked[:, len(R) :] = np.sqrt(penalties)[:, None, None] * penalised
    rotations, triangles = np.linalg.qr(stacked / np.linalg.norm(stacked, axis=1, keepdims=True))
    usable = np.flatnonzero(np.abs(triangles.diagonal(axis1=1, axis2=2)).min(axis=1) > 1e-6)
    rotations = rotations[usable, : len(R)].transpose(0, 2, 1)
    steps = rotations @ (t @ U)
    leading = np.tri(K)[np.array(sizes) - 1]  # sums the first `size` rows, for each size
    conditions = np.sqrt((np.linalg.inv(triangles[usable]) ** 2).sum(axis=1) @ leading.T)
    fits = (leading * steps[:, None]) @ rotations
    # An extra row and column fold each subtraction into a matrix product, which is faster.
    U_and_t = np.ascontiguousarray(np.vstack([U.T, t]))
    one_less = np.hstack([-leading, np.ones((len(sizes), 1))])
    # One product then gives both the residuals and Q, at little more than the cost of either.
    S = len(sizes)
    maps = np.zeros((len(usable), S + K, len(U_and_t)))
    maps[:, :S, :-1], maps[:, :S, -1], maps[:, S:, :-1] = fits, -1, rotations
    work = np.ones((S + K + 1, N))
    residuals, Q = work[:S], work[S:]
    squares, least_gaps = np.empty((2, len(usable), S))
    for j, both in enumerate(maps):
        np.matmul(both, U_and_t, work[:-1])
        Q *= Q
        gaps = one_less @ Q  # 1 - H_nn
        residuals /= gaps
        squares[j] = (residuals[:, None] @ residuals[..., None]).ravel()
        least_gaps[j] = gaps.min(axis=1)
    found = np.sqrt(squares / N)
    bound = 2 * EPSILON * conditions * (np.abs(t).max() + found) / least_gaps
    safe = (bound > 0) & (bound < _TOLERANCE * found) & (found > 1e-140)
    errors[:, usable] = np.where(safe, found, np.nan).T
    return errors


def _in_decimals(
    summary: Summary, design: Array, t: Array, sizes: list[int], penalty: float
) -> Array:
    """Factorise in decimals, and stay in decimals for the points that need it."""
    rows = np.array(sizes) - 1
    solution = solve(summary, Decimal.from_float(penalty))
    series = Functions(solution, solution.root(), 1.0).series
    with digits(solution.precision):
        steps = (solution.steps * np.sqrt(solution.pivots)).astype(np.float64)
    Q = series.at(design)
    gaps = 1 - np.cumsum(Q * Q, axis=0)[rows]
    residuals = (np.cumsum(Q * steps[:, None], axis=0)[rows] - t) / gaps
    if series.chebyshev:
        slack = EPSILON * np.abs(series.coefficients) @ series.chebyshev.rounding()[:, None]
    else:
        slack = 4 * EPSILON * np.abs(series.coefficients) @ np.abs(design.T)
    in_gaps = np.cumsum(slack * (2 * np.abs(Q) + slack), axis=0)[rows] + EPSILON
    in_fits = np.cumsum(slack * np.abs(steps[:, None]), axis=0)[rows]
    bounds = (in_fits + in_gaps * np.abs(residuals)) / gaps
    bounds[~((gaps > 1e3 * in_gaps) & np.isfinite(residuals))] = np.inf
    # The worst points first: their residuals often dwarf the rest, which then need no more digits.
    for threshold in (1e-6, _TOLERANCE):
        scale = _rms(np.fmax(np.abs(residuals) - bounds, 0))[:, None]  # the RMS error is no less
        doubtful = np.flatnonzero(~(bounds <= threshold * scale).all(axis=0))
        for part in chunks(len(doubtful), 1024):
            points = doubtful[part]
            residuals[:, points] = _exact_residuals(solution, design[points], t[points], rows)
            bounds[:, points] = 0
    return _rms(residuals)


def _exact_residuals(solution: Solution, design: Array, t: Array, rows: np.ndarray) -> Array:
    summary, penalty, spare = solution.summary, solution.penalty, SPARE_DIGITS
    while True:
        with digits(solution.precision):
            values = solution.E @ summary.features(design)
            gaps = 1 - np.cumsum(values * values / solution.pivots[:, None], axis=0)[rows]
            # A leverage near 1 cancels digits that the solve knew nothing about.
            if gaps.min() > Decimal(1).scaleb(20 - spare):
                misses = np.cumsum(values * solution.steps[:, None], axis=0)[rows] - to_decimals(t)
                if not penalty:  # so that exact fits tie at 0
                    misses[np.abs(misses) < summary.gram[-1, -1].sqrt().scaleb(2 - spare)] = ZERO
                return to_floats("the RMS error", misses / gaps)
        if spare > 100 and not penalty and not is_polynomial(summary.basis):
            raise ValueError(
                "leaving out one point makes the columns from basis linearly dependent; "
                "drop columns, add data or use positive penalties"
            )
        spare *= 2
        solution = solve(summary, penalty, spare)


def _rms(rows: Array) -> Array:
    """The root mean square of each row, without overflow or underflow."""
    largest = np.maximum(np.abs(rows).max(axis=1), 1e-300)
    return largest * np.sqrt(np.mean((rows / largest[:, None]) ** 2, axis=1))
