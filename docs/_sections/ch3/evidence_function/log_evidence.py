import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
alpha, beta = 1.0, 1.0
line = pb.PolynomialBasis(degree=1)
Phi = line(x)
N, M = Phi.shape

A = alpha * np.eye(M) + beta * Phi.T @ Phi  # (3.81)
m = beta * np.linalg.solve(A, Phi.T @ t)  # (3.84)
E = beta / 2 * np.sum((t - Phi @ m) ** 2) + alpha / 2 * m @ m  # (3.82)
ln_det = np.linalg.slogdet(A)[1]
constants = M * np.log(alpha) + N * np.log(beta / (2 * np.pi))
print(f"(3.86)   {constants / 2 - E - ln_det / 2:.3f}")

fit = pb.fit_bayesian(x, t, basis=line, alpha=alpha, beta=beta)
print(f"prmlbook {fit.log_evidence:.3f}")
