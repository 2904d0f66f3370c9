import numpy as np
from numpy.typing import ArrayLike


def decompose(fits: np.ndarray, h: np.ndarray) -> list[float] | None:
    """[squared bias, variance]. fits[l, n] is fit l at input n."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


h = np.array([1.0, 2, 4])
check("always right", decompose(np.array([h, h]), h), [0, 0])
check("always too high", decompose(np.array([h + 2, h + 2]), h), [4, 0])
check("right on average", decompose(np.array([h - 1, h + 1]), h), [0, 1])
check("both", decompose(np.array([[0, 2, 1], [4, 2, 3]]), h), [5 / 3, 5 / 3])
check("three fits", decompose(np.array([[0, 1], [1, 1], [5, 4]]), h[1:]), [2, 10 / 3])
