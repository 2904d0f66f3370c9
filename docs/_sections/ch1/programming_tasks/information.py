import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def mutual_information(counts: np.ndarray) -> float | None:
    """I[x, y] in bits, where counts[i, j] counts the cases with x = i and y = j."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


check("independent", mutual_information(np.array([[1, 2], [3, 6]])), 0)
check("a fair coin and its copy", mutual_information(np.array([[5, 0], [0, 5]])), 1)
check("Exercise 1.39", mutual_information(np.array([[1, 1], [0, 1]])), np.log2(3) - 4 / 3)
check("an empty row", mutual_information(np.array([[5, 0], [0, 0], [0, 5]])), 1)
check("an empty column", mutual_information(np.array([[5, 0, 0], [0, 0, 5]])), 1)

counts = np.array([[8, 1, 0, 3], [2, 9, 4, 0], [0, 2, 7, 7]])
pairs = [pair for pair, n in np.ndenumerate(counts) for _ in range(n)]
expected = pb.mutual_information(pb.Discrete.from_samples(pairs), base=2)
check("a larger table", mutual_information(counts), expected)
