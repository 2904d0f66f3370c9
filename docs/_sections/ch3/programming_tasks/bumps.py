import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def weights(x: np.ndarray, t: np.ndarray, centres: np.ndarray, s: float) -> np.ndarray | None:
    """The penalised fit for lambda = 0.1: the constant, then each Gaussian."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


x, t = pb.datasets.sine()
for count, s in [(1, 1), (4, 0.3), (20, 0.1)]:
    centres = np.linspace(0, 1, count)
    basis = pb.GaussianBasis(centres=centres, width=s)
    expected = pb.fit_least_squares(x, t, basis=basis, penalty=0.1).weights
    check(f"M = {count + 1}", weights(x, t, centres, s), expected)
