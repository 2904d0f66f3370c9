"""The densities that the book names. They share no code with prmlbook.

Each is exact where its gamma functions and powers are, and takes a whole quadrature rule at once.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

import numpy as np

from .arithmetic import (
    LARGEST_EXACT,
    Grid,
    Identity,
    Row,
    add,
    determinant,
    divide,
    exp,
    floats,
    gamma,
    inexact,
    is_exact,
    is_zero,
    ln,
    multiply,
    power,
    scalar,
    subtract,
    transpose,
    where,
    whole,
)
from .errors import EvaluationError, ShapeError
from .nodes import Function, Value

HALF = Fraction(1, 2)
_log_gamma = np.vectorize(lambda x: math.lgamma(x) if 0 < x < 1e300 else math.nan, otypes=[float])


def _product(
    powers: Sequence[tuple[Value, Value]],
    above: Sequence[Value] = (),
    below: Sequence[Value] = (),
    exponent: Value = 0,
) -> Value:
    """Π baseᵖᵒʷᵉʳ · Π Γ(above) / Π Γ(below) · exp(exponent), through logarithms unless exact."""
    if (
        is_zero(exponent)
        and all(is_exact(a) and a % 1 == 0 and a <= LARGEST_EXACT for a in (*above, *below))
        and all(is_exact(base) and is_exact(times) for base, times in powers)
    ):
        factors = [power(base, times) for base, times in powers]
        if all(map(is_exact, factors)):
            return divide(math.prod([*factors, *map(gamma, above)]), math.prod(map(gamma, below)))
    logarithms = [
        *(inexact(_log_gamma(floats(a))) for a in above),
        *(inexact(-_log_gamma(floats(a))) for a in below),
        *(multiply(times, ln(base)) for base, times in powers),
    ]
    return exp(inexact(floats(reduce(add, logarithms, exponent))))


def _positive(what: str, *values: Value, or_zero: bool = False) -> None:
    """Under an integral, a parameter may underflow at the far nodes, so one good node will do."""
    for value in map(floats, map(scalar, values)):
        if not np.any(value >= 0 if or_zero else value > 0):
            raise EvaluationError(f"{what} must {'not be negative' if or_zero else 'be positive'}")


def _not_negative(*values: Value) -> Value:
    return reduce(np.logical_and, (floats(scalar(value)) >= 0 for value in values))


def _components(*vectors: Value) -> list[list[Value]]:
    if any(np.ndim(v) != 1 or isinstance(v, Row) or len(v) != len(vectors[0]) for v in vectors):
        raise ShapeError("this distribution needs column vectors of one length")
    return [list(vector) for vector in vectors]


def _sums_to_one(mu: list[Value]) -> None:
    if np.any(np.abs(floats(reduce(add, mu)) - 1) > 1e-9):
        raise EvaluationError("the probabilities must sum to 1; off the simplex, write the product")


def _counts(m: list[Value], mu: list[Value], N: Value) -> Value:
    _positive("N and each probability", whole(N), *mu, or_zero=True)
    counts = list(map(whole, m))
    if min(counts) < 0 or sum(counts) != N:
        return 0
    return _product(list(zip(mu, counts, strict=True)), [whole(N) + 1], [k + 1 for k in counts])


def _shares(mu: list[Value], alpha: list[Value]) -> Value:
    _positive("the parameters of Beta and Dir", *alpha)
    powers = [(share, subtract(a, 1)) for share, a in zip(mu, alpha, strict=True)]
    return where(_not_negative(*mu), _product(powers, [reduce(add, alpha)], alpha), 0)


def bernoulli(x: Value, mu: Value) -> Value:
    return binomial(x, 1, mu)


def binomial(m: Value, N: Value, mu: Value) -> Value:
    return _counts([m, subtract(N, m)], [mu, subtract(1, mu)], N)


def multinomial(m: Value, mu: Value, N: Value) -> Value:
    counts, shares = _components(m, mu)
    _sums_to_one(shares)
    return _counts(counts, shares, N)


def beta(mu: Value, a: Value, b: Value) -> Value:
    return _shares([mu, subtract(1, mu)], [a, b])


def dirichlet(mu: Value, alpha: Value) -> Value:
    shares, counts = _components(mu, alpha)
    _sums_to_one(shares)
    return _shares(shares, counts)


def gamma_density(x: Value, a: Value, rate: Value) -> Value:
    _positive("the parameters of Gam", a, rate)
    density = _product([(rate, a), (x, subtract(a, 1))], [], [a], multiply(-1, multiply(rate, x)))
    return where(_not_negative(x), density, 0)


def uniform(x: Value, a: Value, b: Value) -> Value:
    _positive("the width b - a of U", width := subtract(b, a))
    return where(_not_negative(subtract(x, a), subtract(b, x)), divide(1, width), 0)


def _definite(matrix: Value, like: Value, what: str) -> Value:
    """A matrix parameter, at the size of the variable."""
    matrix = matrix.like(like) if isinstance(matrix, Identity) else matrix
    if np.shape(matrix) != (len(like), len(like)):
        raise ShapeError(f"{what} must be a matrix with {len(like)} rows and columns")
    _positive(f"each leading minor of {what}", *_minors(matrix))
    return matrix


def _minors(matrix: Value) -> list[Value]:
    return [determinant(matrix[:size, :size]) for size in range(1, len(matrix) + 1)]


def student(x: Value, mu: Value, precision: Value, nu: Value) -> Value:
    offset = subtract(x, mu)
    if isinstance(offset, np.ndarray):
        precision = _definite(precision, offset, "the precision of St")
        size, volume = len(offset), determinant(precision)
    else:
        size, volume = 1, precision
    _positive("the precision and the degrees of freedom of St", volume, nu)
    distance = multiply(multiply(transpose(offset), precision), offset)
    half = divide(add(nu, size), 2)
    powers = [
        (volume, HALF),
        (multiply(math.pi, nu), -HALF * size),
        (add(1, divide(distance, nu)), multiply(-1, half)),
    ]
    return _product(powers, [half], [divide(nu, 2)])


def wishart(precision: Value, scale: Value, nu: Value) -> Value:
    if isinstance(precision, int | Fraction | float | Grid):
        return gamma_density(precision, divide(nu, 2), divide(HALF, scalar(scale)))
    if np.ndim(precision) != 2:
        raise ShapeError("the variable of the Wishart density is a square matrix")
    size, minors = len(precision), _minors(precision)
    scale = _definite(scale, precision, "the scale of the Wishart density")
    _positive("the Wishart density's ν - D + 1", subtract(nu, size - 1))
    powers = [
        (minors[-1], divide(subtract(nu, size + 1), 2)),
        (multiply(2**size, determinant(scale)), divide(nu, -2)),
        (math.pi, Fraction(size * (1 - size), 4)),
    ]
    gammas = [divide(subtract(nu, i), 2) for i in range(size)]
    trace = np.trace(multiply(power(scale, -1), precision))
    return where(_not_negative(*minors), _product(powers, [], gammas, divide(trace, -2)), 0)


# Each takes one variable before the bar, and its parameters after it.
DISTRIBUTIONS: dict[str, Function] = {
    "Bern": bernoulli,
    "Bin": binomial,
    "Beta": beta,
    "Mult": multinomial,
    "Dir": dirichlet,
    "Gam": gamma_density,
    "St": student,
    "cal_W": wishart,
    "U": uniform,
}
