import numpy as np
from numpy.typing import ArrayLike


def decide(posteriors: np.ndarray, loss: np.ndarray, reject_loss: float) -> np.ndarray | None:
    """For each row of posteriors, the decision with the least expected loss, or -1 to reject."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


p = np.array([[0.9, 0.1], [0.45, 0.55], [0.01, 0.99], [0.0005, 0.9995]])  # ill, healthy
mistakes = np.array([[0, 1], [1, 0]])
screening = np.array([[0, 1000], [1, 0]])  # a row for each true class
check("counting mistakes", decide(p, mistakes, np.inf), [0, 1, 1, 1])
check("a missed illness costs more", decide(p, screening, np.inf), [0, 0, 0, 1])
check("rejecting when unsure", decide(p, mistakes, 0.2), [0, -1, 1, 1])
check("rejecting by expected loss", decide(p, screening, 0.6), [0, 0, -1, 1])
three = np.array([[0, 10, 2], [10, 0, 2]])
check("more decisions than classes", decide(p, three, np.inf), [0, 2, 1, 1])

p = np.array([[0.5, 0.25, 0.25], [0.125, 0.125, 0.75]])
loss = np.array([[1, 5, 6], [2, 1, 6], [8, 5, 0]])
check("three classes", decide(p, loss, np.inf), [0, 2])
check("a loss equal to reject_loss", decide(p, loss, 3.0), [-1, 2])
