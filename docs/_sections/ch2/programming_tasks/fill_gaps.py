import numpy as np
from numpy.typing import ArrayLike


def fill_gaps(x: np.ndarray, mu: np.ndarray, Sigma: np.ndarray) -> np.ndarray | None:
    """A copy of x, with each nan replaced by its conditional mean."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


nan = np.nan
pair = np.array([[2.0, 1], [1, 2]])
check("one of two", fill_gaps(np.array([nan, 3]), np.zeros(2), pair), [1.5, 3])
check("nothing seen", fill_gaps(np.array([nan, nan]), np.ones(2), pair), [1, 1])

mu = np.array([1.0, 2, 3])
Sigma = np.array([[4.0, 2, 1], [2, 3, 1], [1, 1, 2]])
check("two gaps", fill_gaps(np.array([nan, 5, nan]), mu, Sigma), [3, 5, 4])
check("one gap", fill_gaps(np.array([8, nan, 3]), mu, Sigma), [8, 5, 3])

x = np.array([nan, 5, nan, 1])
Sigma = np.array([[4.0, 1, 1, 0], [1, 2, 2, 1], [1, 2, 5, 1], [0, 1, 1, 2]])
check("two gaps, two seen", fill_gaps(x, np.array([1.0, 2, 3, 4]), Sigma), [4, 5, 6, 1])
check("the same x, used again", fill_gaps(x, np.zeros(4), Sigma), [3, 5, 5, 1])
