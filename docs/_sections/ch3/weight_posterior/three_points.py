import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
line, alpha, beta = pb.PolynomialBasis(degree=1), 1, 1
Phi = line(x)

S = np.linalg.inv(alpha * np.eye(2) + beta * Phi.T @ Phi)  # (3.54)
m = beta * S @ Phi.T @ t  # (3.53)

w = pb.fit_bayesian(x, t, basis=line, alpha=alpha, beta=beta).weights
print(f"numpy    {m[0]:.4f} {m[1]:.4f}")
print(f"prmlbook {w.mean[0]:.4f} {w.mean[1]:.4f}")
print("same covariance:", np.allclose(S, w.covariance))
