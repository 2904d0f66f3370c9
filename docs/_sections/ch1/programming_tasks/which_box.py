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


APPLE, ORANGE, LIME = 0, 1, 2
prior = np.array([0.4, 0.6])  # red, blue
boxes = np.array([[1 / 4, 3 / 4], [3 / 4, 1 / 4]])
check("no draws", posterior(prior, boxes, []), prior)
check("one orange", posterior(prior, boxes, [ORANGE]), [2 / 3, 1 / 3])
check("two oranges", posterior(prior, boxes, [ORANGE, ORANGE]), [6 / 7, 1 / 7])
many = [APPLE] * 1000 + [ORANGE] * 1001
check("1000 apples, then 1001 oranges", posterior(prior, boxes, many), [2 / 3, 1 / 3])

prior = np.array([0.2, 0.2, 0.6])
boxes = np.array([[0.3, 0.4, 0.3], [0.5, 0.5, 0.0], [0.3, 0.3, 0.4]])  # one box has no limes
check("one lime", posterior(prior, boxes, [LIME]), [1 / 5, 0, 4 / 5])
check("no lime is drawn", posterior(prior, boxes, [APPLE]), [3 / 17, 5 / 17, 9 / 17])
many = [APPLE] * 2000 + [LIME]
check("2000 apples, then a lime", posterior(prior, boxes, many), [1 / 5, 0, 4 / 5])
