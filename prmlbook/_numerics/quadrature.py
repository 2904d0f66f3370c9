"""Adaptive integration in one dimension that refuses when it cannot converge."""

import heapq
import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

_AIM = 1e-11  # Errors are measured against the integral of |f|.
_WORST = 1e-6  # Floats are too coarse near a pole away from zero to reach the aim.
_MAX_SPLITS = 4000
_MAX_DOUBLINGS = 200

# Lobatto's rule samples the ends of a piece, so a jump cannot hide beside one.
_LEGENDRE = np.polynomial.Legendre.basis(8)
# The roots are real, but from numpy 2.5 they come in a complex array.
_NODES = np.concatenate([[-1.0], _LEGENDRE.deriv().roots().real, [1.0]])
_WEIGHTS = 1 / (72 * _LEGENDRE(_NODES) ** 2)
_PLACES = np.clip((_NODES + 1) / 2, 1e-13, 1 - 1e-13)


class _Piece(NamedTuple):
    minus_error: float  # Negated and first, so that a heap yields the worst piece.
    low: float
    high: float
    value: float
    size: float


def _rule(f: Callable[[float], float], a: float, b: float) -> tuple[float, float]:
    """The integral of f, and roughly that of |f|, sampled just inside (a, b) in case of a pole."""
    x = np.clip(a + (b - a) * _PLACES, math.nextafter(a, b), math.nextafter(b, a))
    heights = np.array([f(point) for point in x])
    terms = (b - a) * _WEIGHTS * heights
    # The size leaves out the ends: a pole there would inflate it and so excuse any error.
    return float(terms.sum()), float(abs(terms[1:-1]).sum())


def _piece(f: Callable[[float], float], a: float, b: float) -> _Piece:
    whole, size = _rule(f, a, b)
    if _too_narrow(a, b):
        return _Piece(-max(size, abs(whole)), a, b, whole, size)
    middle = (a + b) / 2
    (left, left_size), (right, right_size) = _rule(f, a, middle), _rule(f, middle, b)
    return _Piece(-abs(left + right - whole), a, b, left + right, left_size + right_size)


def _too_narrow(a: float, b: float) -> bool:
    return b - a <= max(8 * math.ulp(max(abs(a), abs(b))), 1e-200)


def _tails(
    f: Callable[[float], float], edges: Sequence[float], size: float, *, search: bool
) -> list[_Piece]:
    """Cover the infinite ends with pieces of doubling width, until three add nothing."""
    ends = [(edges[i], sign) for i, sign in ((1, -1), (-2, 1)) if math.isinf(edges[i + sign])]
    finite = [x for x in edges if math.isfinite(x)]
    step = max((finite[-1] - finite[0]) / 16, 1e-6 * max(map(abs, finite))) or 0.125
    pieces: list[_Piece] = []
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
    f: Callable[[float], float], edges: Sequence[float], *, search: bool = False
) -> tuple[float, list[float]]:
    """Integrate f over the range that the increasing `edges` divide up.

    The outer edges may be infinite, but one edge must be finite. With `search`, a stretch
    where f is zero is not taken for the end of it until some of its mass has been found.

    Returns:
        The integral, and the finite edges of the pieces that were needed to resolve f.
    """
    with np.errstate(all="ignore"):
        pieces = [_piece(f, a, b) for a, b in pairwise(filter(math.isfinite, edges))]
        pieces += _tails(f, edges, sum(piece.size for piece in pieces), search=search)
        heapq.heapify(pieces)
        settled: list[_Piece] = []
        for _ in range(_MAX_SPLITS):
            size = sum(piece.size for piece in pieces + settled)
            if -sum(piece.minus_error for piece in pieces) <= _AIM * size:
                break
            worst = heapq.heappop(pieces)
            if _too_narrow(worst.low, worst.high):
                settled.append(worst)
                continue
            middle = (worst.low + worst.high) / 2
            heapq.heappush(pieces, _piece(f, worst.low, middle))
            heapq.heappush(pieces, _piece(f, middle, worst.high))
    pieces += settled
    error, size = -sum(p.minus_error for p in pieces), sum(p.size for p in pieces)
    if not (math.isfinite(size) and error <= _WORST * size):
        raise ValueError(f"the integral does not converge near x = {min(pieces).low:.6g}")
    used = sorted({x for p in pieces if p.size > 1e-15 * size for x in (p.low, p.high)})
    return math.fsum(piece.value for piece in pieces), used
