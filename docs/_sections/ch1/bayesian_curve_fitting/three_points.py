import numpy as np

import prmlbook as pb

x = np.array([0.0, 1.0, 2.0])
t = np.array([1.0, 2.0, 4.0])
M, alpha, beta = 1, 1.0, 1.0
x_new = 3.0

Phi = x[:, None] ** np.arange(M + 1)
phi = x_new ** np.arange(M + 1)

S = np.linalg.inv(alpha * np.eye(M + 1) + beta * Phi.T @ Phi)  # (1.72)
m = beta * phi @ S @ Phi.T @ t  # (1.70)
s2 = 1 / beta + phi @ S @ phi  # (1.71)
print(f"numpy     m = {m:.4f}  s² = {s2:.4f}")

basis = pb.PolynomialBasis(degree=M)
posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
p = posterior.predictive(x_new)
print(f"prmlbook  m = {p.mean:.4f}  s² = {p.variance:.4f}")
