import numpy as np
from numpy.typing import ArrayLike


def probabilities(eta: np.ndarray) -> np.ndarray | None:
    """The probabilities of M states, from M - 1 natural parameters."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


check("a fair coin", probabilities(np.array([0.0])), [1 / 2, 1 / 2])
check("three states", probabilities(np.log([2, 5])), [2 / 8, 5 / 8, 1 / 8])
check("large", probabilities(1000 + np.log([1, 3])), [1 / 4, 3 / 4, 0])
check("very negative", probabilities(np.array([-1000.0])), [0, 1])
check("far apart", probabilities(np.array([-2000.0, 2000])), [0, 1, 0])
