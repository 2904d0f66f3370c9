import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def variances(Phi: np.ndarray, new: np.ndarray, alpha: float, beta: float) -> np.ndarray | None:
    """The predictive variance for each row of basis values in new."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


x, t = pb.datasets.three_points()
line = pb.PolynomialBasis(degree=1)
check("the three points", variances(line(x), line([3]), 1, 1), [13 / 5])
for degree in (1, 4):
    basis, at = pb.PolynomialBasis(degree), [0.5, 1, 3]
    posterior = pb.fit_bayesian(x, t, basis=basis, alpha=2, beta=25)
    expected = posterior.predictive(at).variance
    check(f"M = {degree + 1}", variances(basis(x), basis(at), 2, 25), expected)
