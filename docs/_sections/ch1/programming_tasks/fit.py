import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def fit(x: np.ndarray, t: np.ndarray, M: int, penalty: float) -> np.ndarray | None:
    """The weights w_0, ..., w_M that minimise (1.4)."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


x, t = np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 4.0])
check("a constant is the mean", fit(x, t, 0, 0.0), [7 / 3])
check("a line", fit(x, t, 1, 0.0), [5 / 6, 3 / 2])
check("a line with a penalty", fit(x, t, 1, 1.0), [4 / 5, 19 / 15])
check("integers in x and t", fit(np.array([0, 1, 2]), np.array([1, 2, 4]), 0, 0.5), [2])

x, t = pb.datasets.sine()
for M, penalty in [(3, 0.0), (9, 0.001), (12, 0.1)]:
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M), penalty=penalty)
    check(f"sine data, M = {M}", fit(x, t, M, penalty), curve.weights)
