"""Adaptive integration in one dimension that refuses when it cannot converge."""

import math
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

_AIM = 1e-11  # Errors are measured against the integral of |f|.
_WORST = 1e-6  # Floats are too coarse near a pole away from zero to reach the aim.
_MAX_SPLITS = 4000
_MAX_DOUBLINGS = 200
# Widths of a piece, counted in the floats that it holds.
_FLOATS_TO_SPLIT = 8  # A piece with no more is not split.
_FLOATS_AT_POLE = 2**16  # With no more, a piece that ends at a pole is extrapolated.
_FLOATS_TO_ROUND = 2**36  # With fewer, rounding moves the nodes enough to matter.

# Lobatto's rule samples the ends of a piece, so a jump cannot hide beside one.
_LEGENDRE = np.polynomial.Legendre.basis(8)
# The roots are real, but from numpy 2.5 they come in a complex array.
_NODES = np.concatenate([[-1.0], _LEGENDRE.deriv().roots().real, [1.0]])
_WEIGHTS = 1 / (72 * _LEGENDRE(_NODES) ** 2)
_PLACES = np.clip((_NODES + 1) / 2, 1e-13, 1 - 1e-13)


class Piece(NamedTuple):
    """The integral of f over (low, high), its estimated error, and roughly the integral of |f|."""

    low: float
    high: float
    value: float
    error: float
    size: float


def _rule(f: Callable[[float], float], a: float, b: float) -> tuple[float, float]:
    """The integral of f, and roughly that of |f|, sampled just inside (a, b) in case of a pole."""
    x = np.clip(a + (b - a) * _PLACES, math.nextafter(a, b), math.nextafter(b, a))
    weights = _WEIGHTS
    if _is_narrow(a, b, _FLOATS_TO_ROUND) and (np.diff(x) > 0).all():
        # The weights that integrate polynomials exactly from the nodes as they were rounded.
        polynomials = np.polynomial.legendre.legvander(2 * (x - a) / (b - a) - 1, 8)
        weights = np.linalg.solve(polynomials.T, np.eye(9)[0])
    terms = (b - a) * weights * np.array([f(point) for point in x])
    # The size leaves out the ends: a pole there would inflate it and so excuse any error.
    return float(terms.sum()), float(abs(terms[1:-1]).sum())


def _piece(f: Callable[[float], float], a: float, b: float) -> Piece:
    whole, size = _rule(f, a, b)
    if _is_narrow(a, b, _FLOATS_TO_SPLIT):
        return Piece(a, b, whole, max(size, abs(whole)), size)
    middle = (a + b) / 2
    (left, left_size), (right, right_size) = _rule(f, a, middle), _rule(f, middle, b)
    return Piece(a, b, left + right, abs(left + right - whole), left_size + right_size)


def _is_narrow(a: float, b: float, floats: int) -> bool:
    # Near zero the spacing of floats is taken as 1e-200, where powers of x do not yet overflow.
    return b - a <= floats * max(math.ulp(max(abs(a), abs(b))), 1e-200)


def _at_pole(f: Callable[[float], float], piece: Piece, poles: Collection[float]) -> Piece:
    """A better value for the last piece before a pole, or else the piece itself.

    No float lies within 1e-16 of 1, yet Beta(0.3, 0.3) has 1e-5 of its mass there. Over
    intervals that shrink towards a pole by a fixed factor, the integrals of a power form a
    geometric series, so the part that cannot be sampled is the rest of that series. A second
    power or a logarithm needs a longer recurrence. This is Shanks' transformation.
    """
    low, high = piece.low, piece.high
    if not (_is_narrow(low, high, _FLOATS_AT_POLE) and (low in poles or high in poles)):
        return piece
    pole, step = (low, high - low) if low in poles else (high, low - high)
    halvings = [
        _piece(f, *sorted((pole + step * 2**k, pole + step * 2 ** (k + 1)))) for k in range(14)
    ]
    terms = np.array([half.value for half in halvings]).reshape(7, 2).sum(axis=1)
    for order in (1, 2, 3):
        value = _rest_of_series(terms, order)
        error = abs(value + terms[0] - _rest_of_series(terms[1:], order))
        if error < piece.error:
            piece = Piece(low, high, value, error, abs(value))
    return piece


def _rest_of_series(terms: np.ndarray, order: int) -> float:
    """The sum of the terms before terms[0], if each is a fixed mix of the `order` that follow."""
    if not (np.isfinite(terms).all() and terms[0]):
        return math.nan
    following = [terms[k + 1 : k + 1 + order] for k in range(order)]
    mix = np.linalg.lstsq(following, terms[:order], rcond=None)[0]
    if not np.abs(np.roots([1, *-mix])).max() < 0.999:  # the terms do not shrink
        return math.nan
    return float(mix @ terms[:order].cumsum() / (1 - mix.sum()))


def _tails(
    f: Callable[[float], float], edges: Sequence[float], size: float, *, search: bool
) -> list[Piece]:
    """Cover the infinite ends with pieces of doubling width, until three add nothing."""
    ends = [(edges[i], sign) for i, sign in ((1, -1), (-2, 1)) if math.isinf(edges[i + sign])]
    finite = [x for x in edges if math.isfinite(x)]
    step = max((finite[-1] - finite[0]) / 16, 1e-6 * max(map(abs, finite))) or 0.125
    pieces: list[Piece] = []
    quiet = 0
    for k in range(_MAX_DOUBLINGS):
        near, far = step * (2.0**k - 1), step * (2.0 ** (k + 1) - 1)
        shell = [_piece(f, *sorted((x + sign * near, x + sign * far))) for x, sign in ends]
        added = sum(piece.size for piece in shell)
        size += added
        pieces += shell
        quiet = quiet + 1 if added <= 1e-15 * size and (size > 0 or not search) else 0
        if quiet == 3:
            return pieces
    if size > 0:
        raise ValueError("the integral does not converge: its tails decay too slowly")
    return pieces


def integrate(
    f: Callable[[float], float],
    edges: Sequence[float],
    *,
    poles: Collection[float] = (),
    scale: float = 0.0,
    search: bool = False,
) -> tuple[float, list[Piece]]:
    """Integrate f over the range that the increasing `edges` divide up.

    Args:
        f: A function of one number.
        edges: The outer two may be infinite, but one edge must be finite.
        poles: The edges at which f may be infinite.
        scale: Errors are measured against this, if the integral of |f| is smaller.
        search: Do not take a stretch where f is zero for its end, until some mass is found.

    Returns:
        The integral, and the pieces that were needed to resolve f, from left to right.
    """
    with np.errstate(all="ignore"):
        pieces = [_piece(f, a, b) for a, b in pairwise(filter(math.isfinite, edges))]
        pieces += _tails(f, edges, sum(piece.size for piece in pieces), search=search)
        pieces = _refine(f, pieces, poles, scale)
    error, size = sum(p.error for p in pieces), sum(p.size for p in pieces)
    if not (math.isfinite(size) and error <= _WORST * max(size, scale)):
        worst = max(pieces, key=lambda piece: piece.error)
        raise ValueError(f"the integral does not converge near x = {worst.low:.6g}")
    return math.fsum(piece.value for piece in pieces), sorted(pieces)


def _refine(
    f: Callable[[float], float], pieces: list[Piece], poles: Collection[float], scale: float
) -> list[Piece]:
    """Halve the worst pieces until the error is small, or is mostly in pieces that are final."""
    final: list[Piece] = []
    splits = 0
    while pieces and splits < _MAX_SPLITS:
        size = max(sum(piece.size for piece in pieces + final), scale)
        if not sum(p.error for p in pieces) > _AIM * size + sum(p.error for p in final):
            break
        limit = max(piece.error for piece in pieces) / 2
        worst = [piece for piece in pieces if piece.error >= limit]
        pieces = [piece for piece in pieces if piece.error < limit]
        for piece in worst:
            improved = _at_pole(f, piece, poles)
            if improved is not piece or _is_narrow(piece.low, piece.high, _FLOATS_TO_SPLIT):
                final.append(improved)
            else:
                middle = (piece.low + piece.high) / 2
                pieces += _piece(f, piece.low, middle), _piece(f, middle, piece.high)
        splits += len(worst)
    return pieces + final


def narrow_features(f: Callable[[float], float], a: float, b: float, points: int) -> list[float]:
    """Points at and beside each jump or spike of f that an even grid inside (a, b) reveals.

    An integration rule has few nodes, and takes f for smooth if a feature lies between them.
    """
    x = np.linspace(a, b, points + 2)[1:-1]
    with np.errstate(all="ignore"):
        y = np.array([_value_or_nan(f, point) for point in x])
        # Fourth differences are tiny where f is smooth, and peak at a jump or a spike.
        rough = np.abs(np.diff(y, 4))
        rough[~(rough > 1e-9 * np.abs(y[2:-2]))] = 0
    rough = np.pad(rough, 1)
    peaks = np.flatnonzero((rough[1:-1] > rough[:-2]) & (rough[1:-1] >= rough[2:]))
    return np.unique([x[peaks + shift] for shift in range(5)]).tolist()


def _value_or_nan(f: Callable[[float], float], x: float) -> float:
    # The grid reaches places that the integral does not need. Where it does, it reports the error.
    try:
        return float(f(x))
    except (ArithmeticError, LookupError, ValueError):
        return math.nan
