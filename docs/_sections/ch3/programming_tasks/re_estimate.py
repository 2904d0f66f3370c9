import numpy as np
from numpy.typing import ArrayLike

import prmlbook as pb


def re_estimate(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> list[float] | None:
    """[alpha, beta] after one round of re-estimation."""
    return None  # your code goes here


# The check. Change nothing below this line.
def check(name: str, got: ArrayLike | None, expected: ArrayLike) -> None:
    right = got is not None and np.shape(got) == np.shape(expected)
    right = right and np.allclose(np.array(got, float), np.array(expected, float))
    print(f"ok: {name}" if right else f"not yet: {name} (got {got!s})")


x, t = pb.datasets.three_points()
for degree, alpha, beta in [(1, 1, 1), (1, 0.5, 4), (3, 2, 10)]:
    basis = pb.PolynomialBasis(degree)
    new = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta).re_estimate()
    got = re_estimate(basis(x), t, alpha, beta)
    check(f"M = {degree + 1}, beta = {beta}", got, [new.alpha, new.beta])
