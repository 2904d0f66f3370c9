import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def density(x: np.ndarray, data: np.ndarray, h: float) -> float | None:
    """The Gaussian kernel estimate at x, shape (D,). data has shape (N, D)."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


check("one point", density(np.zeros(1), np.zeros((1, 1)), 2), 1 / np.sqrt(8 * np.pi))
rng = np.random.default_rng(0)
for D in (1, 2, 5):
    data, x = rng.normal(size=(20, D)), np.linspace(0.1, -0.5, D)
    expected = pb.KernelDensity(data, width=0.7).pdf(x)
    check(f"D = {D}", density(x, data, 0.7), np.squeeze(expected))
