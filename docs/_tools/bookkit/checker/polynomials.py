"""Find the formula of a Python function that only adds and multiplies, by calling it on symbols."""

import itertools
import math
from collections import Counter
from fractions import Fraction
from numbers import Real
from typing import NoReturn

from .calls import parameters
from .nodes import Function, Value


class Polynomial:
    """A coefficient for each product of variables, such as ("x", "x", "y") for x²y."""

    def __init__(self, terms: dict[tuple[str, ...], Value]) -> None:
        self.terms = {product: c for product, c in terms.items() if abs(c) > 1e-12}

    def __add__(self, other: Value) -> "Polynomial":
        if not isinstance(other, Polynomial | Real):
            return NotImplemented
        terms = Counter(self.terms)
        terms.update(_terms(other))
        return Polynomial(terms)

    def __mul__(self, other: Value) -> "Polynomial":
        if not isinstance(other, Polynomial | Real):
            return NotImplemented
        terms: Counter[tuple[str, ...]] = Counter()
        for (a, c), (b, d) in itertools.product(self.terms.items(), _terms(other).items()):
            terms[tuple(sorted(a + b))] += c * d
        return Polynomial(terms)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Polynomial":
        return self * -1

    def __sub__(self, other: Value) -> "Polynomial":
        return self + -other

    def __rsub__(self, other: Value) -> "Polynomial":
        return -self + other

    def __truediv__(self, number: Value) -> "Polynomial":
        return self * (Fraction(1) / number)

    def __pow__(self, exponent: int) -> "Polynomial":
        if exponent < 0:
            return NotImplemented
        return math.prod([self] * exponent, start=Polynomial({(): 1}))

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("a function that branches has no one formula")

    __bool__ = __eq__ = _refuse


def _terms(value: Polynomial | Real) -> dict:
    return value.terms if isinstance(value, Polynomial) else {(): value}


def expand(function: Function) -> Value:
    """The function's value at symbolic arguments, or None if it does more than arithmetic."""
    try:
        return function(*(Polynomial({(name,): 1}) for name in parameters(function)))
    except Exception:  # each library refuses a symbol in its own way
        return None
