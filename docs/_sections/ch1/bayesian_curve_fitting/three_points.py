import numpy as np

import prmlbook as pb

x = np.array([0.0, 1.0, 2.0])
t = np.array([1.0, 2.0, 4.0])
M, alpha, beta = 1, 1.0, 1.0
Phi = x[:, None] ** np.arange(M + 1)
phi = 3.0 ** np.arange(M + 1)

S = np.linalg.inv(alpha * np.eye(M + 1) + beta * Phi.T @ Phi)  # (1.72)
m = beta * phi @ S @ Phi.T @ t  # (1.70)
s2 = 1 / beta + phi @ S @ phi  # (1.71)
print(f"numpy     m(3) = {m:.4f}  s²(3) = {s2:.4f}")

basis = pb.PolynomialBasis(degree=M)
posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
p = posterior.predictive(3.0)
print(f"prmlbook  m(3) = {p.mean:.4f}  s²(3) = {p.variance:.4f}")
