import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
basis = pb.PolynomialBasis(degree=1)

Phi = basis(x)  # (3.16)
w = np.linalg.solve(Phi.T @ Phi, Phi.T @ t)  # (3.15)
residuals = t - Phi @ w
variance = np.mean(residuals**2)  # (3.21)
print("numpy:   ", w.round(4), f"variance {variance:.4f}")

line = pb.fit_least_squares(x, t, basis=basis)
print("prmlbook:", line.weights.round(4), f"variance {1 / line.beta:.4f}")
print("both sums are zero:", np.allclose(Phi.T @ residuals, 0))
