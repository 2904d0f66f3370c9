import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
line, alpha, beta = pb.PolynomialBasis(degree=1), 1, 1
Phi = line(x)
S = np.linalg.inv(alpha * np.eye(2) + beta * Phi.T @ Phi)
k = beta * line(3) @ S @ Phi.T  # (3.62)

fit = pb.fit_bayesian(x, t, basis=line, alpha=alpha, beta=beta)
print("k(3, x_n):", *(f"{value:.2f}" for value in k))
print("same kernel:", np.allclose(k, fit.equivalent_kernel(3, x)))
print(f"mean: {k @ t:.2f} = {fit.predictive(3).mean:.2f}")  # (3.61)
