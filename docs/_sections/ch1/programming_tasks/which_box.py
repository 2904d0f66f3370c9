import numpy as np
from numpy.typing import ArrayLike


def posterior(prior: np.ndarray, boxes: np.ndarray, draws: list[int]) -> np.ndarray | None:
    """p(box | draws), where boxes[k, j] is p(fruit j | box k)."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


APPLE, ORANGE = 0, 1
prior = np.array([0.4, 0.6])  # red, blue
boxes = np.array([[1 / 4, 3 / 4], [3 / 4, 1 / 4]])
check("no draws", posterior(prior, boxes, []), prior)
check("one orange", posterior(prior, boxes, [ORANGE]), [2 / 3, 1 / 3])
check("two oranges", posterior(prior, boxes, [ORANGE, ORANGE]), [6 / 7, 1 / 7])
many = [APPLE] * 1000 + [ORANGE] * 1001
check("2001 draws", posterior(prior, boxes, many), [2 / 3, 1 / 3])

prior = np.array([0.2, 0.2, 0.6])
boxes = np.array([[0.3, 0.4, 0.3], [0.5, 0.5, 0.0], [0.3, 0.3, 0.4]])
check("a box with no limes", posterior(prior, boxes, [2]), [1 / 5, 0, 4 / 5])
