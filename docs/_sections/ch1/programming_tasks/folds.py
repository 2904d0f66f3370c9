import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def held_out_error(x: np.ndarray, t: np.ndarray, M: int, S: int) -> float | None:
    """The mean squared error of S-fold cross-validation. Point n is in fold n % S."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


x, t = np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 4.0])
check("a constant, leaving one out", held_out_error(x, t, 0, 3), 7 / 2)
check("a line, leaving one out", held_out_error(x, t, 1, 3), 3 / 4)
check("folds of unequal size", held_out_error(x, t, 0, 2), 7 / 4)
x, t = np.array([0, 1, 3, 2]), np.array([1, 1, 5, 2])
check("integers, with x not sorted", held_out_error(x, t, 1, 2), 43 / 18)

x, t = pb.datasets.sine()
for M in [1, 3, 6]:
    selection = pb.leave_one_out(x, t, bases=[pb.PolynomialBasis(degree=M)])
    check(f"sine data, M = {M}", held_out_error(x, t, M, len(x)), selection.rms_error**2)
