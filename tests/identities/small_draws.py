"""Draw arguments for a Hypothesis test that a reader can follow by hand.

This uses Hypothesis's internals, which its exact pin keeps still: its engine would run the test on
every draw, and start with the zeros.
"""

from contextlib import contextmanager, suppress
from dataclasses import is_dataclass
from fractions import Fraction
from numbers import Real
from random import Random

import numpy as np
from hypothesis.control import BuildContext
from hypothesis.errors import StopTest, UnsatisfiedAssumption
from hypothesis.internal.conjecture.data import ConjectureData
from hypothesis.internal.conjecture.providers import HypothesisProvider

from bookkit.checker import Joint

DRAWS = 8
# What each feature of a draw costs, in digits to be read.
ZERO, ONE, REPEAT, SIZE_OF_ONE = 8, 2, 3, 30


class SmallNumbers(HypothesisProvider):
    def draw_integer(self, min_value=None, max_value=None, **_):
        low = -8 if min_value is None else min_value
        high = low + 16 if max_value is None else max_value
        if low < 0 < high:  # often a numerator, and these cancel with the denominator
            return self._random.choice([low, high]) // self._random.choice([1, 1, 2, 2, 4])
        # The strategies list their simplest values first.
        return min(self._random.randint(low, min(high, low + 6)) for _ in range(2))

    def draw_boolean(self, p=0.5):
        """A list goes on while this is true."""
        return super().draw_boolean(p if p >= 1 else min(p, 0.6))


def candidates(test):
    """Ways to call the test, the clearest first. Each is a context that gives the arguments."""
    drawn = []
    for seed in range(DRAWS):
        data = ConjectureData(random=Random(seed), provider=SmallNumbers)
        with _drawing(test, data, None):
            strategies = test.hypothesis._given_kwargs
            drawn.append((data, {name: data.draw(each) for name, each in strategies.items()}))
    drawn.sort(key=lambda pair: _cost(pair[1]))
    return [_drawing(test, data, arguments) for data, arguments in drawn]


@contextmanager
def _drawing(test, data, arguments):
    """The test may draw more, or reject what it has."""
    with suppress(StopTest, UnsatisfiedAssumption), BuildContext(data, wrapped_test=test):
        yield arguments


def _cost(value):
    if isinstance(value, dict):
        sizes_of_one = sum(type(part) is int and part == 1 for part in value.values())
        return _cost(list(value.values())) + SIZE_OF_ONE * sizes_of_one
    if isinstance(value, Joint):
        return _cost([list(value.table.values()), *map(value.values, value.names)])
    if hasattr(value, "terms"):  # a polynomial, whose powers are not drawn
        return _cost([coefficient for _, coefficient in value.terms])
    if is_dataclass(value):
        parts = list(vars(value).values())
        return _cost(parts) + ZERO * sum(type(part) is Fraction and part == 1 for part in parts)
    if isinstance(value, np.ndarray | list | tuple):
        numbers = [part for part in value if isinstance(part, Real)]
        repeats = len(numbers) - len(set(map(abs, numbers)))
        return sum(map(_cost, value)) + REPEAT * repeats + SIZE_OF_ONE * (len(value) == 1)
    if isinstance(value, Real):
        digits = len(str(abs(Fraction(value).limit_denominator(1000))))
        return digits + ZERO * (value == 0) + ONE * (abs(value) == 1)
    return 0
