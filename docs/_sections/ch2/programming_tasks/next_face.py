import numpy as np
from numpy.typing import ArrayLike


def next_face(alpha: np.ndarray, rolls: list[int]) -> np.ndarray | None:
    """The probability of each face on the next roll. Faces count from 0."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


check("no rolls", next_face(np.array([1.0, 1, 2]), []), [1 / 4, 1 / 4, 1 / 2])
check("every face seen", next_face(np.ones(3), [0, 1, 2, 2]), [2 / 7, 2 / 7, 3 / 7])
check("the last face unseen", next_face(np.ones(3), [0, 0, 1]), [1 / 2, 1 / 3, 1 / 6])
check("a weak prior", next_face(np.full(3, 0.5), [1]), [1 / 5, 3 / 5, 1 / 5])
check("four faces", next_face(np.array([1.0, 2, 3, 1]), [3, 0, 3]), [0.2, 0.2, 0.3, 0.3])
