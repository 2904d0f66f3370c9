"""Special functions, and the functions of complex numbers and of several arguments."""

import math
from fractions import Fraction

import numpy as np

from .arithmetic import Grid, Identity, each, entries, floats, inexact, is_exact, scalar, whole
from .errors import EvaluationError, ShapeError
from .nodes import Function, Value

# B_2k / 2k, the coefficients of the asymptotic series of ψ.
DIGAMMA_SERIES = (1 / 12, -1 / 120, 1 / 252, -1 / 240, 1 / 132, -691 / 32760)


def _real(value: Value) -> Value:
    if np.iscomplexobj(x := floats(scalar(value))):
        raise EvaluationError("expected a real number, not a complex one")
    return x


def digamma(value: Value) -> Value:
    """For positive arguments. ψ(x) = ψ(x + 1) - 1/x carries them to where the series is good."""
    x = _real(value)
    far = x + 12
    series = sum(c / far ** (2 * k) for k, c in enumerate(DIGAMMA_SERIES, 1))
    result = np.log(far) - 1 / (2 * far) - series - sum(1 / (x + k) for k in range(12))
    return inexact(np.where(x > 0, result, np.nan))


def logistic(value: Value) -> Value:
    if is_exact(scalar(value)) and value == 0:
        return Fraction(1, 2)
    return inexact(np.exp(-np.logaddexp(0, -_real(value))))


def bessel(order: Value, value: Value) -> Value:
    """The modified Bessel function of the first kind, by its power series, which never cancels."""
    n, half = abs(whole(order)), _real(value) / 2
    if is_exact(value) and value == 0:
        return int(n == 0)
    total = term = half**n / math.gamma(n + 1)
    for k in range(1, 1000):  # enough for every value that a float can hold
        term = term * (half * half / (k * (k + n)))
        total = total + term
        if not np.any(np.abs(term) > 1e-17 * np.abs(total)):
            break
    return inexact(total)


def atan2(*values: Value) -> Value:
    if len(values) != 2:
        raise EvaluationError("atan2 takes y and then x")
    y, x = map(_real, values)
    return inexact(np.where((x == 0) & (y == 0), np.nan, np.arctan2(y + 0.0, x)))


def diagonal(*values: Value) -> Value:
    """The diagonal matrix of a vector or of several numbers, or the diagonal of a matrix."""
    array = np.array(list(map(scalar, values)), dtype=object) if values[1:] else values[0]
    if isinstance(array, Identity) or np.ndim(array) == 0 or len(set(array.shape)) > 1:
        raise ShapeError("diag takes a vector, two or more numbers, or a square matrix")
    return np.diag(np.asarray(array)).copy()


def is_complex(value: Value) -> bool:
    return any(np.iscomplexobj(e.values if isinstance(e, Grid) else e) for e in entries(value))


def _entrywise(function: Function) -> Function:
    def apply(entry: Value) -> Value:
        return function(entry) if is_exact(scalar(entry)) else inexact(function(floats(entry)))

    return lambda value: each(apply, value)


def conjugate(value: Value) -> Value:
    if not is_complex(value):
        raise EvaluationError("a bar over real numbers may be a mean; name it, and bind that name")
    return _entrywise(lambda z: z.conjugate())(value)


FUNCTIONS: dict[str, Function] = {
    "atan2": atan2,
    "diag": diagonal,
    "Re": _entrywise(lambda z: z.real),
    "Im": _entrywise(lambda z: z.imag),
    "conjugate": conjugate,
}
