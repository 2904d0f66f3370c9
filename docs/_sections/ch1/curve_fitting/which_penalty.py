import numpy as np

import prmlbook as pb

# Two columns of Table 1.2 in PRML, under the ln λ that heads them.
printed = {
    -18: [0.35, 4.74, -0.77, -31.97, -3.89, 55.28, 41.32, -45.95, -91.53, 72.68],
    0: [0.13, -0.05, -0.06, -0.05, -0.03, -0.02, -0.01, -0.00, 0.00, 0.01],
}
x, t = pb.datasets.bishop()
basis = pb.PolynomialBasis(degree=9)


def gap(ln_lam: float, column: list[float]) -> float:
    curve = pb.fit_least_squares(x, t, basis=basis, penalty=np.exp(ln_lam))
    return float(np.abs(curve.weights - column).max())


for heading, column in printed.items():
    best = float(heading)
    for step in [1, 0.1, 0.01, 0.001, 0.0001]:
        nearby = best + step * np.arange(-6, 7)
        best = nearby[np.argmin([gap(value, column) for value in nearby])]
    print(f"ln λ = {heading:6.2f}: gap {gap(heading, column):6.2f}")
    print(f"ln λ = {best:6.2f}: gap {gap(best, column):6.2f}")
