"""Parameters that stay exact: integers and fractions give fractions, and floats give floats."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from numbers import Rational
from typing import Any, TypeAlias

import numpy as np

from prmlbook._distributions.states import by_state
from prmlbook._inputs import Values, number, real_array

Number: TypeAlias = int | Fraction | float

# Within these limits, the products and ratios in the formulas fit in a float.
_SMALLEST, _LARGEST = 1e-100, 1e100
# A longer fraction is slow to find, and Python refuses to print it.
_MAX_EXACT_TRIALS, _MAX_EXACT_DIGITS = 1000, 4000
# How far from 1 probabilities may sum: enough for float32.
SUM_TOLERANCE = 1e-6


def parameter(name: str, value: Any) -> Number:
    """A finite number, as a plain int, Fraction or float."""
    rounded = number(name, value)
    if not isinstance(value, Rational):
        return rounded
    return int(value.numerator) if value.denominator == 1 else Fraction(value)


def positive_parameter(name: str, value: Any) -> Number:
    result = parameter(name, value)
    if result <= 0:
        raise ValueError(f"{name} is {result}, but must be positive; pass a value above 0")
    if not _SMALLEST <= result <= _LARGEST:
        raise ValueError(f"{name} is {float(result):g}; pass a value from 1e-100 to 1e100")
    return result


def probability_parameter(name: str, value: Any) -> Number:
    result = parameter(name, value)
    if not 0 <= result <= 1:
        raise ValueError(f"{name} is {result}, but is a probability; pass a value from 0 to 1")
    return result


def count(name: str, value: Any) -> int:
    """A whole number of events. 3.0 is accepted, since sums of data are often floats."""
    result = parameter(name, value)
    if result < 0 or result != int(result):
        raise ValueError(f"{name} is {result}, but is a count; pass a whole number, 0 or more")
    if result >= 2**53:
        raise ValueError(f"{name} is {result}, too large to count in floats; the limit is 2**53")
    return int(result)


def entries(name: str, values: Any) -> list[tuple[str, Any]]:
    """The name and value of each entry of a vector that has one entry for each state."""
    values = by_state(name, values)
    shape = real_array(name, values).shape
    if len(shape) != 1 or shape[0] < 2:
        raise ValueError(f"{name} has shape {shape}; pass one number for each of 2 or more states")
    return [(f"{name}[{k}]", value) for k, value in enumerate(values)]


def probability_vector(name: str, values: Any) -> tuple[Number, ...]:
    mu = tuple(probability_parameter(*entry) for entry in entries(name, values))
    if abs((total := math.fsum(mu)) - 1) > SUM_TOLERANCE:
        raise ValueError(f"{name} sums to {total:.9g}, not 1; divide it by its sum")
    return mu


def is_exact(parameters: Iterable[Number]) -> bool:
    return not any(isinstance(value, float) for value in parameters)


def has_exact_pmf(trials: int, mu: Sequence[Number]) -> bool:
    """Whether the probabilities of counts are fractions of a modest length."""
    if not is_exact(mu) or trials > _MAX_EXACT_TRIALS:
        return False
    denominator = math.lcm(*(p.denominator for p in shares(mu)))
    return trials * math.log10(denominator) <= _MAX_EXACT_DIGITS


def fractions(parameters: Iterable[Number]) -> list[Fraction]:
    """Every float is a fraction too, so formulas can be worked exactly and rounded once."""
    return [Fraction(value) for value in parameters]


def shares(parameters: Iterable[Number]) -> list[Fraction]:
    """Each parameter divided by the total."""
    parts = fractions(parameters)
    total = sum(parts)
    return [part / total for part in parts]


def like(parameters: Iterable[Number], result: Fraction | list[Fraction]) -> Values:
    """A result in fractions if all the parameters are exact, and otherwise in floats."""
    if isinstance(result, list):
        return np.array(result, dtype=object if is_exact(parameters) else float)
    return result if is_exact(parameters) else float(result)


def indicator_covariance(parameters: Sequence[Number], factor: Fraction) -> Values:
    """factor × (diag(μ) - μ μ^T), where μ holds the shares of the parameters."""
    mu = shares(parameters)
    column = like(parameters, mu)
    matrix = 0 - np.outer(like(parameters, [factor * p for p in mu]), column)
    np.fill_diagonal(matrix, indicator_variance(parameters, factor))
    return matrix


def indicator_variance(parameters: Sequence[Number], factor: Fraction) -> Values:
    """The diagonal of that matrix."""
    return like(parameters, [factor * p * (1 - p) for p in shares(parameters)])
