import numpy as np
from numpy.typing import ArrayLike


def average(prior: np.ndarray, log_evidence: np.ndarray, means: np.ndarray) -> float | None:
    """The mean prediction over all the models. Arrays have an entry for each model."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


equal, means = np.array([0.5, 0.5]), np.array([2.0, 6.0])
check("a tie", average(equal, np.zeros(2), means), 4)
check("Bayes factor 3", average(equal, np.log([0.1, 0.3]), means), 5)
check("a prior", average(np.array([0.9, 0.1]), np.log([0.1, 0.3]), means), 3)
check("a large data set", average(equal, np.log([1, 3]) - 5000, means), 5)
far_apart = np.array([-9000.0, -3000, -8000])
check("a clear winner", average(np.full(3, 1 / 3), far_apart, np.array([2.0, 6, 1])), 6)
