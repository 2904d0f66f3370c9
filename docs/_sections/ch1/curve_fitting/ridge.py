import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
M, lam = 1, 1.0

Phi = x[:, None] ** np.arange(M + 1)
w = np.linalg.solve(Phi.T @ Phi + lam * np.eye(M + 1), Phi.T @ t)
E = np.sum((Phi @ w - t) ** 2) / 2  # (1.2)
E_tilde = E + lam / 2 * w @ w  # (1.4)
print("numpy:   ", w.round(4), f"E = {E:.4f}, E_tilde = {E_tilde:.4f}")

basis = pb.PolynomialBasis(degree=M)
curve = pb.fit_least_squares(x, t, basis=basis, penalty=lam)
print("prmlbook:", curve.weights.round(4), f"E = {curve.error:.4f}")
