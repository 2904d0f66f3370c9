import numpy as np

import prmlbook as pb

x = np.array([0.0, 1.0, 2.0])
t = np.array([1.0, 2.0, 4.0])
M = 1

Phi = x[:, None] ** np.arange(M + 1)  # (1.1)
w = np.linalg.solve(Phi.T @ Phi, Phi.T @ t)
E = np.sum((Phi @ w - t) ** 2) / 2  # (1.2)
print("numpy:   ", w.round(4), f"E = {E:.4f}")

curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
print("prmlbook:", curve.weights.round(4), f"E = {curve.error:.4f}")
