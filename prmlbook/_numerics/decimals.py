"""Arrays of `Decimal`: numpy's notation with as many digits as a problem needs."""

import decimal
from contextlib import AbstractContextManager
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prmlbook._inputs import Array

Decimals: TypeAlias = NDArray[Any]

EPSILON = 2.0**-52  # the spacing of float64 numbers near 1
ZERO, ONE = Decimal(0), Decimal(1)

_from_floats = np.frompyfunc(Decimal.from_float, 1, 1)


def digits(precision: int) -> AbstractContextManager[decimal.Context]:
    """Work to this many digits, whatever settings the caller's own decimals use."""
    return decimal.localcontext(
        decimal.Context(
            prec=precision,
            rounding=decimal.ROUND_HALF_EVEN,
            Emin=decimal.MIN_EMIN,
            Emax=decimal.MAX_EMAX,
            traps=[decimal.InvalidOperation, decimal.DivisionByZero],
        )
    )


def to_decimals(values: Array) -> Decimals:
    return np.asarray(_from_floats(values))


def to_floats(name: str, values: Decimals | Decimal) -> Array:
    result = np.asarray(values).astype(np.float64)
    if not np.isfinite(result).all():
        raise ValueError(f"{name} would be too large for float64; rescale x (domain=) or t")
    return result


def log(value: Decimal) -> float:
    """The logarithm of a number that may be far outside the range of float64."""
    with digits(25):
        return float((+value).ln())


def eliminate(A: Decimals) -> tuple[Decimals, Decimals] | None:
    """Gaussian elimination: a lower triangular E and pivots d with E A E^T = diag(d).

    So the inverse of A is E^T diag(1/d) E, and its determinant is the product of d.
    Returns None if A is not positive definite at the current precision.
    """
    K = len(A)
    work = np.full((K, 2 * K), ZERO)
    work[:, :K] = +A
    np.fill_diagonal(work[:, K:], ONE)
    for j in range(K):
        if work[j, j] <= 0:
            return None
        live = slice(j + 1, K + j + 1)  # the other columns of row j are zero or finished with
        work[j + 1 :, live] -= (work[j + 1 :, j] / work[j, j])[:, None] * work[j, live]
    return work[:, K:], work.diagonal().copy()
