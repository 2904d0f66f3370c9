"""The sums of p ln p behind the entropy and the divergence of a `Discrete`.

Each is defined in wide decimals, which round to the nearest float. A decimal logarithm is slow,
so a sum over many outcomes is taken in floats, where it keeps at least twelve digits.
"""

import decimal
import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from prmlbook import _weights as w
from prmlbook._inputs import Array

# Up to this many outcomes, decimal logarithms take only a few milliseconds.
FEW = 100
# Below this, two terms of a power series are good to twenty digits. Above it, so is a logarithm
# taken in the fifty digits of `w.WIDE`.
_SMALL = Decimal("1e-10")
# Two inexact probabilities this close differ only by rounding, which would swamp a tiny total.
_NOISE = Decimal("1e-40")
# Rounding p and q to floats leaves fewer than twelve digits of a smaller divergence.
_LEAST_FLOAT_DIVERGENCE = 1e-6
_LN_2 = w.WIDE.ln(2)


def entropy(groups: Sequence[Sequence[Any]]) -> Decimal:
    """The entropy within each group of probabilities, times the group's total, added up."""
    if sum(map(len, groups)) <= FEW:
        return w.total(map(_decimal_entropy, groups))
    return w.total(float_entropy(w.floats(group)) for group in groups)


def _decimal_entropy(weights: Sequence[Fraction | Decimal]) -> Decimal:
    *others, largest = sorted(map(w.wide, weights))
    with decimal.localcontext(w.WIDE):
        rest = sum(others, Decimal(0))
        total, r = largest + rest, rest / largest
        # ln(1 + r), which must not be lost when the likeliest outcome is all but certain.
        surprise = r - r**2 / 2 if r < _SMALL else (1 + r).ln()
        return largest * surprise + sum(p * (total / p).ln() for p in others)


def float_entropy(weights: Array) -> Decimal:
    """The same sum in floats. It is taken in bits, so that powers of two give whole bits."""
    p = np.sort(weights[weights > 0])
    if p.size < 2:
        return Decimal(0)
    total = p.sum()
    surprise = -np.log2(p / total)
    if p[-1] > total / 2:
        surprise[-1] = math.log1p(p[:-1].sum() / p[-1]) / math.log(2)
    return w.WIDE.multiply(Decimal.from_float((p * surprise).sum()), _LN_2)


def divergence(p: Sequence[Any], q: Sequence[Any]) -> Decimal:
    """The sum of p ln(p/q) + q - p over the outcomes.

    The added q - p sums to zero, and makes each term non-negative. So nothing cancels when two
    distributions are close, and the total cannot round below zero.
    """
    if any(a and not b for a, b in zip(p, q, strict=True)):
        return Decimal("Infinity")
    if len(p) > FEW and (fast := float_divergence(w.floats(p), w.floats(q))) is not None:
        return fast
    return w.total(_decimal_term(a, b) for a, b in zip(*w.alike(p, q), strict=True))


def _decimal_term(p: Any, q: Any) -> Decimal:
    if p == 0:
        return w.wide(q)
    with decimal.localcontext(w.WIDE):
        d = w.wide((q - p) / p)
        if isinstance(p, Decimal) and abs(d) < _NOISE:
            return Decimal(0)
        return w.wide(p) * (d**2 / 2 - d**3 / 3 if abs(d) < _SMALL else d - w.wide(q / p).ln())


def float_divergence(p: Array, q: Array) -> Decimal | None:
    """The same sum in floats, or None where floats would lose digits."""
    possible = p > 0
    p, q, rest = p[possible], q[possible], q[~possible].sum()
    if (q < 1e-300).any():  # it may have underflowed
        return None
    with np.errstate(all="ignore"):
        log_ratio = np.where(abs(q - p) < p / 2, np.log1p((q - p) / p), np.log(q) - np.log(p))
    total = (q - p - p * log_ratio).sum() + rest
    return Decimal.from_float(total) if total >= _LEAST_FLOAT_DIVERGENCE else None
