"""Arithmetic that stays in fractions for as long as it can.

A scalar is an int, a Fraction, a float, a complex number or a Grid. Vectors and matrices are numpy
arrays of such objects, so the same code serves exact values and whole quadrature rules at once.
"""

import math
import operator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from .errors import EvaluationError, ShapeError, TooLarge
from .nodes import Function, Value

EXACT = (int, Fraction)
SCALARS = {int, Fraction, float}  # looked up by type, which is much quicker than isinstance
LARGEST_EXACT = 10_000  # for an exponent or a factorial
MOST_BITS = 500_000  # of an exact power
MOST_NODES = 4_000_000  # of all the enclosing integrals together


def _on_grid(function: Function, reflected: bool = False) -> Function:
    def method(self: "Grid", other: Value) -> Value:
        if isinstance(other, np.ndarray):
            return NotImplemented
        pair = _paired(self, other)
        return Grid(function(*(pair[::-1] if reflected else pair)))

    return method


def _absorbing_product(a: np.ndarray, b: Value) -> Value:
    product = a * b
    return np.where((a == 0) | (b == 0), 0.0, product) if np.isnan(product).any() else product


@dataclass(eq=False)
class Grid:
    """A scalar at every node of the enclosing integrals, with the innermost on the first axis."""

    values: np.ndarray

    __add__ = __radd__ = _on_grid(operator.add)
    __mul__ = __rmul__ = _on_grid(_absorbing_product)
    __sub__, __rsub__ = _on_grid(operator.sub), _on_grid(operator.sub, reflected=True)


class Offset(Grid):
    """Nodes, each kept as an end of its interval plus an offset.

    Near 1, μ rounds to 1. Yet 1 - μ keeps its digits this way, as a singular end needs.
    """

    def __init__(self, end: Value, offset: np.ndarray) -> None:
        super().__init__(end + offset)
        self.end, self.offset = end, offset

    def __add__(self, other: Value) -> Value:
        if type(other) in SCALARS and math.isfinite(other):
            return Offset(self.end + float(other), self.offset)
        return super().__add__(other)

    def __mul__(self, other: Value) -> Value:
        if type(other) is int and other == -1:
            return Offset(-self.end, -self.offset)
        return super().__mul__(other)

    __radd__, __rmul__ = __add__, __mul__


class Row(np.ndarray):
    """A transposed vector. Plain one-dimensional arrays are columns."""


@dataclass
class Identity:
    """A multiple of the identity matrix, whose size is that of whatever it meets."""

    scale: Value = 1

    def like(self, other: Value) -> np.ndarray:
        if not isinstance(other, np.ndarray):
            raise EvaluationError("the size of the identity matrix is unknown here; bind bold_I")
        return multiply(self.scale, np.eye(len(other), dtype=int).astype(object))


class Unsized:
    """A block matrix with a size that only what it is added to or multiplied by can tell."""

    ADVICE = "the size of a zero or identity block is unknown here; name it, and bind that name"

    def parts(self) -> list[Value]:
        raise NotImplementedError

    def scaled(self, factor: Value) -> "Unsized":
        raise NotImplementedError

    def transposed(self) -> "Unsized":
        raise NotImplementedError

    def fit(self, height: int | None = None, width: int | None = None) -> np.ndarray:
        raise NotImplementedError

    def like(self, other: Value) -> np.ndarray:
        if not isinstance(other, np.ndarray):
            raise ShapeError(self.ADVICE)
        return self.fit(*np.reshape(other, (1 if isinstance(other, Row) else len(other), -1)).shape)


def floats(scalar: Value) -> Value:
    if isinstance(scalar, Grid):
        return scalar.values
    return np.complex128(scalar) if isinstance(scalar, complex) else np.float64(scalar)


def common_shape(*arrays: np.ndarray) -> tuple[int, ...]:
    """The shape of a result, refused before any memory is spent on it."""
    shape = np.broadcast_shapes(*(array.shape for array in arrays))
    if math.prod(shape) > MOST_NODES:
        raise TooLarge("too many nested integrals")
    return shape


def _paired(a: Value, b: Value) -> tuple[Value, Value]:
    a, b = floats(a), floats(b)
    if a.size * b.size > MOST_NODES and a.shape != b.shape:
        common_shape(a, b)
    return a, b


def inexact(values: Value) -> Value:
    if np.ndim(values):
        return Grid(values)
    return complex(values) if np.iscomplexobj(values) else float(values)


def lift(value: Value) -> Value:
    """A value from a test, in the evaluator's own types."""
    if type(value) in SCALARS:
        return value
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, list | tuple | np.ndarray):
        return each(lift, np.array(value, dtype=object))
    return int(value) if isinstance(value, bool) else value


def each(function: Function, value: Value) -> Value:
    if not isinstance(value, np.ndarray):
        return function(value)
    return np.frompyfunc(function, 1, 1)(value)


def entries(value: Value) -> list[Value]:
    if isinstance(value, Identity):
        return [value.scale]
    if isinstance(value, Unsized):
        return [entry for part in value.parts() for entry in entries(part)]
    return list(value.flat) if isinstance(value, np.ndarray) else [value]


def is_exact(value: Value) -> bool:
    if type(value) in SCALARS:
        return type(value) is not float
    return all(isinstance(entry, EXACT) for entry in entries(value))


def is_zero(value: Value) -> bool:
    return isinstance(value, int | Fraction | float) and value == 0


def scalar(value: Value) -> Value:
    if not isinstance(value, int | Fraction | float | complex | Grid):
        unsized = isinstance(value, Unsized)
        raise ShapeError(Unsized.ADVICE if unsized else f"expected a number, not {value!r}")
    return value


def whole(value: Value) -> int:
    if not isinstance(value, int | Fraction | float) or value % 1 != 0:
        raise EvaluationError(f"expected a whole number, not {value!r}")
    return int(value)


def conform(a: Value, b: Value) -> tuple[Value, Value]:
    """Two values that may be added or compared. A plain zero has any shape."""
    if isinstance(a, Unsized) or isinstance(b, Unsized):
        a, b = (a.like(b), b) if isinstance(a, Unsized) else (a, b.like(a))
    if isinstance(a, Identity) != isinstance(b, Identity):
        a, b = (a.like(b), b) if isinstance(a, Identity) else (a, b.like(a))
    shapes = [(getattr(value, "shape", ()), isinstance(value, Row)) for value in (a, b)]
    if shapes[0] != shapes[1] and not (is_zero(a) or is_zero(b)):
        raise ShapeError(f"the shapes (and whether a row) differ: {shapes[0]}, {shapes[1]}")
    return a, b


def add(a: Value, b: Value) -> Value:
    if type(a) in SCALARS and type(b) in SCALARS:
        return a + b
    if isinstance(a, Identity) and isinstance(b, Identity):
        return Identity(a.scale + b.scale)
    a, b = conform(a, b)
    return a + b


def subtract(a: Value, b: Value) -> Value:
    return add(a, multiply(-1, b))


def multiply(a: Value, b: Value) -> Value:
    if type(a) in EXACT and type(b) in EXACT:
        return a * b
    if isinstance(a, Unsized):
        return transpose(multiply(transpose(b), transpose(a))) if np.ndim(b) else a.scaled(_of(b))
    if isinstance(b, Unsized):
        return multiply(a, b.fit(height=a.shape[-1])) if np.ndim(a) else b.scaled(_of(a))
    if isinstance(a, Identity) or isinstance(b, Identity):
        identity, other = (a, b) if isinstance(a, Identity) else (b, a)
        scaled = multiply(identity.scale, other)
        return scaled if isinstance(scaled, np.ndarray | Identity) else Identity(scaled)
    if not isinstance(b, np.ndarray):
        if isinstance(a, np.ndarray):
            return each(lambda entry: multiply(entry, b), a)
        product = scalar(a) * scalar(b)
        if product != product and (is_zero(a) or is_zero(b)):
            return a if is_zero(a) else b  # 0 ln 0 = 0
        return product
    if not isinstance(a, np.ndarray):
        return multiply(b, a)
    left_column, right_row = a.ndim == 1 and not isinstance(a, Row), isinstance(b, Row)
    if left_column and right_row:
        return np.outer(a, b)
    if left_column or right_row or a.shape[-1] != len(b):
        raise ShapeError(f"cannot multiply shapes {a.shape} and {b.shape} as they stand")
    product = np.dot(np.asarray(a), np.asarray(b))
    return product.view(Row) if isinstance(a, Row) and b.ndim == 2 else product


def _of(factor: Value) -> Value:
    """The number that a factor multiplies by."""
    return scalar(factor.scale if isinstance(factor, Identity) else factor)


def where(condition: Value, a: Value, b: Value) -> Value:
    """`a` at the nodes where the condition is true, and `b` at the others."""
    if np.all(condition) or not np.any(condition):
        return a if np.all(condition) else b

    def pick(x: Value, y: Value) -> Value:
        return inexact(np.where(condition, floats(x), floats(y)))

    return np.frompyfunc(pick, 2, 1)(*conform(a, b))


def divide(a: Value, b: Value) -> Value:
    if isinstance(a, np.ndarray):
        return each(lambda entry: divide(entry, b), a)
    if isinstance(a, Identity):
        return Identity(divide(a.scale, b))
    if isinstance(scalar(a), EXACT) and isinstance(scalar(b), EXACT) and b != 0:
        return Fraction(a, b)
    return inexact(operator.truediv(*_paired(a, scalar(b))))


def power(base: Value, exponent: Value) -> Value:
    if isinstance(base, Identity):
        return Identity(power(base.scale, exponent))
    if isinstance(base, np.ndarray):
        if isinstance(exponent, Fraction) and exponent.denominator == 2:
            return power(_matrix_root(base), exponent.numerator)
        times = whole(exponent)
        if abs(times) > 100:
            raise TooLarge("too high a power of a matrix")
        return np.linalg.matrix_power(_eliminate(base)[0] if times < 0 else base, abs(times))
    if (
        isinstance(base, EXACT)
        and isinstance(exponent, EXACT)
        and -LARGEST_EXACT <= exponent <= LARGEST_EXACT
    ):
        root = _exact_root(base, exponent.denominator)
        if root is not None and (root != 0 or exponent >= 0):
            if bits(root) * abs(exponent.numerator) > MOST_BITS:
                raise TooLarge("too high a power")
            return (root if exponent >= 0 else Fraction(root)) ** exponent.numerator
    return inexact(operator.pow(*_paired(scalar(base), scalar(exponent))))


def _matrix_root(matrix: np.ndarray) -> np.ndarray:
    """The symmetric positive definite square root."""
    array = matrix.astype(float)
    if array.ndim == 2 and array.shape == array.T.shape and np.allclose(array, array.T):
        values, vectors = np.linalg.eigh(array)
        if values.min() > 0:
            return lift(vectors * np.sqrt(values) @ vectors.T)
    raise ShapeError("only a symmetric positive definite matrix has a square root here")


def bits(value: int | Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _exact_root(value: Value, order: int) -> Value:
    if order == 1:
        return value
    if value < 0 or order > 64 or max(value.numerator, value.denominator) > 1e300:
        return None
    top, bottom = (
        math.isqrt(part) if order == 2 else round(part ** (1 / order))
        for part in (value.numerator, value.denominator)
    )
    return Fraction(top, bottom) if Fraction(top, bottom) ** order == value else None


def _eliminate(matrix: Value) -> tuple[Value, Value]:
    """The inverse and the determinant, by Gauss-Jordan elimination."""
    if isinstance(matrix, Unsized):
        raise ShapeError(matrix.ADVICE)
    if np.ndim(matrix) != 2 or len(matrix) != len(matrix.T):
        raise ShapeError("expected a square matrix")
    size, determinant = len(matrix), 1
    rows = np.hstack([matrix, Identity().like(matrix)])
    for k in range(size):
        best = k + int(np.argmax([np.max(np.abs(floats(entry))) for entry in rows[k:, k]]))
        if is_zero(pivot := rows[best, k]):
            return np.full((size, size), math.nan, dtype=object), pivot
        rows[[k, best]] = rows[[best, k]]
        determinant *= pivot if best == k else -1 * pivot
        rows[k] = divide(rows[k], pivot)
        for i in set(range(size)) - {k}:
            rows[i] = rows[i] - rows[k] * rows[i, k]
    return rows[:, size:], determinant


def transpose(value: Value) -> Value:
    if isinstance(value, Unsized):
        return value.transposed()
    if not isinstance(value, np.ndarray):
        return value
    return value.T if value.ndim > 1 else value.view(np.ndarray if isinstance(value, Row) else Row)


def determinant(matrix: Value) -> Value:
    return _eliminate(matrix)[1]


def absolute(value: Value) -> Value:
    if np.ndim(value) == 2:
        return determinant(value)
    return abs(value) if isinstance(scalar(value), EXACT) else inexact(np.abs(floats(value)))


def squared_norm(value: Value) -> Value:
    if isinstance(value, Identity) or getattr(value, "ndim", 0) > 1:
        raise EvaluationError("a matrix has several norms; write the one meant as a trace or a sum")
    return sum(size * size for size in map(absolute, entries(value)))


def ln(value: Value) -> Value:
    if isinstance(scalar(value), EXACT) and value > 0:
        top, bottom = value.numerator, value.denominator
        if abs(top.bit_length() - bottom.bit_length()) > 990:  # too large or small for a float
            return math.log(top) - math.log(bottom)
    return 0 if is_exact(value) and value == 1 else inexact(np.log(floats(value)))


def log(value: Value, base: Value) -> Value:
    result = divide(ln(value), ln(base))
    if is_exact(value) and math.isfinite(result) and power(base, round(result)) == value:
        return round(result) if is_exact(base) else result
    return result


def gamma(value: Value) -> Value:
    if isinstance(scalar(value), EXACT) and value % 1 == 0 and 0 < value <= LARGEST_EXACT:
        return math.factorial(int(value) - 1)
    return inexact(np.vectorize(_float_gamma, otypes=[float])(floats(value)))


def _float_gamma(x: float) -> float:
    try:
        return math.gamma(x)
    except OverflowError:
        return math.inf
    except ValueError:  # a pole
        return math.inf if x == 0 else math.nan


def binomial(n: Value, k: Value) -> int:
    if np.ndim(k) == 1:  # the multinomial coefficient
        counts = list(map(whole, k))
        ways = math.prod(binomial(n - sum(counts[:i]), m) for i, m in enumerate(counts))
        return ways if sum(counts) == n else 0
    n, k = whole(n), whole(k)
    if min(k, n - k) * bits(n) > MOST_BITS // 10:
        raise TooLarge("too large a binomial coefficient")
    return math.comb(n, k) if 0 <= k <= n else 0


def sign(value: Value) -> Value:
    if isinstance(scalar(value), EXACT):
        return (value > 0) - (value < 0)
    return inexact(np.sign(floats(value)))


def floor(value: Value) -> Value:
    return math.floor(value) if is_exact(scalar(value)) else inexact(np.floor(floats(value)))


def extreme(which: str, a: Value, b: Value) -> Value:
    if is_exact(scalar(a)) and is_exact(scalar(b)):
        return min(a, b) if which == "min" else max(a, b)
    return inexact((np.minimum if which == "min" else np.maximum)(*_paired(a, b)))


def _exact_at_zero(function: Function) -> Function:
    def apply(value: Value) -> Value:
        result = inexact(function(floats(scalar(value))))
        return int(result) if is_exact(value) and value == 0 else result

    return apply


def _inexact(function: Function) -> Function:
    return lambda value: inexact(function(floats(scalar(value))))


exp = _exact_at_zero(np.exp)


def gaussian(x: Value, mean: Value, covariance: Value) -> Value:
    """The density that `\\mathcal{N}` stands for, unless a test binds or defines it."""
    offset = subtract(x, mean)
    if isinstance(offset, np.ndarray):
        matrix = covariance.like(offset) if isinstance(covariance, Identity) else covariance
        inverse, volume = _eliminate(matrix)
    else:
        inverse, volume = power(scalar(covariance), -1), covariance
    distance = multiply(multiply(transpose(offset), inverse), offset)
    return divide(exp(distance * -0.5), power(volume * math.tau ** len(entries(offset)), 0.5))


FUNCTIONS: dict[str, Function] = {
    **{name: _exact_at_zero(getattr(np, name)) for name in ("sin", "cos", "tan", "tanh")},
    **{name: _inexact(getattr(np, name)) for name in ("arcsin", "arccos", "arctan")},
    "exp": exp,
    "ln": ln,
    "log": log,
    "sign": sign,
    "factorial": lambda n: gamma(n + 1),
    "floor": floor,
    "ceiling": lambda value: -1 * floor(-1 * value),
    "transpose": transpose,
    "det": determinant,
    "Tr": np.trace,
    "tr": np.trace,
}
