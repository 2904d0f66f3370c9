import numpy as np

import prmlbook as pb

x = np.array([0.0, 1.0, 2.0])
t = np.array([1.0, 2.0, 4.0])
N, M = len(x), 1
Phi = x[:, None] ** np.arange(M + 1)

w = np.linalg.solve(Phi.T @ Phi, Phi.T @ t)
squares = np.sum((Phi @ w - t) ** 2)
beta = N / squares  # (1.63)
log_p = -beta / 2 * squares + N / 2 * np.log(beta / (2 * np.pi))  # (1.62)
print("numpy   ", w.round(4), f"β = {beta:.1f}  ln p = {log_p:.4f}")

curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
print("prmlbook", curve.weights.round(4), end=" ")
print(f"β = {curve.beta:.1f}  ln p = {curve.log_likelihood:.4f}")
