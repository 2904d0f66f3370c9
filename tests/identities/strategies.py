"""Small exact values for the formula checks to draw."""

import itertools
import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from inspect import Parameter, Signature

import numpy as np
from hypothesis import strategies as st

from bookkit.checker import Density, Joint, Line, Space, vectorised


@cache
def _fractions(low, high, denominators=(1, 2, 3, 4, 5)):
    """Hypothesis favours the first values, so 0 and ±1, which hide slips, go last."""
    values = {Fraction(n, d) for d in denominators for n in range(-20 * d, 20 * d + 1)}
    inside = [value for value in values if low <= value <= high]
    return st.sampled_from(
        sorted(inside, key=lambda v: (v in (0, 1, -1), v.denominator, abs(v), v))
    )


def rationals(low=-3, high=3):
    return _fractions(low, high)


def positives(low=Fraction(1, 4), high=3):
    return _fractions(low, high)


def probabilities():
    """Strictly between 0 and 1."""
    return _fractions(Fraction(1, 20), Fraction(19, 20), (3, 4, 5, 7, 20))


def sized(strategy, sizes=(3, 2, 4)):
    """Values of `strategy(size)`. A formula for any D or N must be tried at more than one."""
    return st.one_of(*map(strategy, sizes))


@cache
def vectors(size, elements=None):
    elements = rationals() if elements is None else elements
    return st.lists(elements, min_size=size, max_size=size).map(lambda v: np.array(v, dtype=object))


@cache
def matrices(rows, columns=None, elements=None):
    columns = columns or rows
    return vectors(rows * columns, elements).map(lambda flat: flat.reshape(rows, columns))


@cache
def covariances(size):
    """Symmetric and positive definite, with no eigenvalue below 1/2."""
    ridge = np.eye(size, dtype=int).astype(object) * Fraction(1, 2)
    return matrices(size, size, rationals(-1, 1)).map(lambda a: a @ a.T + ridge)


@cache
def _weights(size, zeros):
    return st.lists(st.integers(0 if zeros else 1, 9), min_size=size, max_size=size).filter(any)


@cache
def simplex(size, *, zeros=False):
    """Probabilities that sum to 1."""
    return _weights(size, zeros).map(lambda w: np.array([Fraction(k, sum(w)) for k in w]))


@dataclass(frozen=True)
class Polynomial:
    """A function of the named variables, with one coefficient for each tuple of powers."""

    names: tuple[str, ...]
    terms: tuple[tuple[tuple[int, ...], Fraction], ...]

    @property
    def __signature__(self):
        return Signature([Parameter(name, Parameter.POSITIONAL_ONLY) for name in self.names])

    def __call__(self, *values):
        pairs = ((c, zip(values, powers, strict=True)) for powers, c in self.terms)
        return sum(c * math.prod(x**k for x, k in factors) for c, factors in pairs)


def polynomials(names="x", degree=2):
    names = tuple(names.split())
    powers = itertools.product(range(degree + 1), repeat=len(names))
    powers = [p for p in powers if sum(p) <= degree]
    return vectors(len(powers)).map(lambda c: Polynomial(names, tuple(zip(powers, c, strict=True))))


def _distinct(elements, size):
    return st.lists(elements, min_size=size, max_size=size, unique=True)


@st.composite
def data_sets(draw, size=None):
    """Distinct inputs and their targets: `size` of each, or three to five."""
    size = size or draw(st.integers(3, 5))
    return np.array(draw(_distinct(rationals(-2, 2), size))), draw(vectors(size))


@st.composite
def joints(draw, names="x", *, zeros=False, independent=False, values=None):
    """A finite distribution with two or three values for each variable, unless given."""
    outcomes = {}
    for name in names.split():
        elements = st.tuples(rationals(), rationals()) if "bold_" in name else rationals()
        given = (values or {}).get(name)
        outcomes[name] = list(given or draw(_distinct(elements, draw(st.integers(2, 3)))))

    def table(rows):
        return dict(zip(rows, draw(_weights(len(rows), zeros)), strict=True))

    if independent or len(outcomes) == 1:
        first, *others = (Joint(name, table(rows)) for name, rows in outcomes.items())
        return math.prod(others, start=first)
    return Joint(names, table(list(itertools.product(*outcomes.values()))))


def normal(name, mean, variance, *, order=None):
    """A Gaussian over one variable, which is a vector if the mean is."""
    mean, variance = np.array(mean, dtype=float), np.array(variance, dtype=float)
    if mean.ndim == 0:
        height = 1 / math.sqrt(math.tau * variance)
        density = vectorised(lambda x: height * np.exp(-((x - mean) ** 2) / (2 * variance)))
        return Density(density, **{name: Line(float(mean), math.sqrt(variance))})
    precision, volume = np.linalg.inv(variance), math.sqrt(np.linalg.det(math.tau * variance))

    @vectorised
    def vector_density(x):
        return np.exp(-np.sum((x - mean) @ precision * (x - mean), axis=-1) / 2) / volume

    return Density(vector_density, **{name: Space(mean, variance, order=order)})
