"""The arithmetic behind `Discrete`: fractions when exact, wide decimals when not.

A float underflows near 1e-324, which a few hundred Bayesian updates can reach. Logarithms
avoid that but blur every probability, so inexact weights are held as decimals with fifty
digits and an exponent range that no calculation will exhaust.
"""

import decimal
import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

import numpy as np

from prmlbook._distributions.outcomes import plain
from prmlbook._labels import require_same_labels

WIDE = decimal.Context(prec=50, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)


def number(value: Any, what: str) -> Fraction | Decimal:
    """Read a finite real number: a fraction if it is exact, otherwise a decimal."""
    value = plain(value)
    if isinstance(value, np.timedelta64):  # numpy counts a duration among the integers
        raise TypeError(f"{what} must be a real number, not {value!r}")
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if not isinstance(value, Real | Decimal):
        raise TypeError(f"{what} must be a real number, not {value!r}")
    result = value if isinstance(value, Decimal) else Decimal.from_float(float(value))
    if not result.is_finite():
        raise ValueError(f"{what} is {'NaN' if result.is_nan() else 'infinite'}")
    return result


def weight(value: Any, what: str) -> Fraction | Decimal:
    """Read a finite number that may not be negative."""
    result = number(value, what)
    if result < 0:
        raise ValueError(f"{what} is negative: {value}")
    return result


def wide(value: Fraction | Decimal) -> Decimal:
    """A number of either kind as a decimal."""
    return WIDE.divide(value.numerator, value.denominator) if isinstance(value, Fraction) else value


def floats(weights: Iterable[Any]) -> np.ndarray:
    """Weights of either kind, rounded to floats."""
    return np.array([float(x) for x in weights])


def alike(*groups: Iterable[Any]) -> list[list[Any]]:
    """Keep the groups as fractions if all are, and otherwise turn them all into decimals."""
    lists = [list(group) for group in groups]
    if all(isinstance(x, Fraction) for group in lists for x in group):
        return lists
    return [[wide(x) for x in group] for group in lists]


def total(weights: Iterable[Any]) -> Any:
    """Add weights of either kind."""
    (terms,) = alike(weights)
    with decimal.localcontext(WIDE):
        return sum(terms)


def products(left: Iterable[Any], right: Iterable[Any]) -> list[Any]:
    """Multiply weights of either kind, pair by pair."""
    with decimal.localcontext(WIDE):
        return [a * b for a, b in zip(*alike(left, right), strict=True)]


def logarithm(value: Fraction | Decimal) -> float:
    """The natural logarithm of a weight, which may be far too small for a float."""
    return float(WIDE.ln(wide(value))) if value else -math.inf


def shown(value: Any) -> Any:
    """Hand a result to the caller: fractions as they are, decimals as floats."""
    if isinstance(value, np.ndarray):
        return value.astype(float) if isinstance(value.flat[0], Decimal) else value
    return float(value) if isinstance(value, Decimal) else value


def columns(probabilities: Sequence[Any], *values: Sequence[Any]) -> list[np.ndarray]:
    """Stack probabilities and the values to average into arrays of one kind of number."""
    tables = []
    for rows in values:
        require_same_labels("the values to average", rows)
        cells = [np.array(plain(row), dtype=object) for row in rows]
        if len({cell.shape for cell in cells}) > 1 or cells[0].size == 0:
            raise ValueError("the values to average must all have the same, non-empty shape")
        tables.append(np.stack(cells))
    p, *flat = alike(
        probabilities, *([number(x, "a value to average") for x in t.flat] for t in tables)
    )
    shaped = (np.array(f, dtype=object).reshape(t.shape) for f, t in zip(flat, tables, strict=True))
    return [np.array(p, dtype=object), *shaped]


def average(p: np.ndarray, values: np.ndarray) -> Any:
    """The average of the rows of `values`, weighted by `p`."""
    with decimal.localcontext(WIDE):
        return sum(row * share for share, row in zip(p, values, strict=True))


def centred(p: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Subtract the mean, measured from the likeliest value so that a large offset cancels."""
    with decimal.localcontext(WIDE):
        shifted = values - values[np.argmax(p)]
        return shifted - average(p, shifted)
