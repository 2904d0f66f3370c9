import math

import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def beta_density(mu: float, a: float, b: float) -> float | None:
    """Beta(mu | a, b), for 0 < mu < 1."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


check("flat", beta_density(0.3, 1, 1), 1)
check("two heads, one tail", beta_density(0.25, 3, 2), 9 / 16)
check("fractions", beta_density(0.5, 0.5, 0.5), 2 / math.pi)
check("Beta(100, 100)", beta_density(0.5, 100, 100), pb.Beta(a=100, b=100).pdf(0.5))
check("250 in 5000", beta_density(0.05, 251, 4751), pb.Beta(a=251, b=4751).pdf(0.05))
