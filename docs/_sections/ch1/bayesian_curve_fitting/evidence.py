import numpy as np

import prmlbook as pb

M, alpha, beta = 1, 1.0, 1.0

x, t = pb.datasets.three_points()
N = len(x)
basis = pb.PolynomialBasis(degree=M)
Phi = basis(x)

S = np.linalg.inv(alpha * np.eye(M + 1) + beta * Phi.T @ Phi)  # (1.72)
m = beta * S @ Phi.T @ t
J = beta / 2 * np.sum((Phi @ m - t) ** 2) + alpha / 2 * m @ m  # (1.67)
log_volume = np.log(np.linalg.det(alpha * S)) / 2
log_evidence = N / 2 * np.log(beta / (2 * np.pi)) - J + log_volume

posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
print(f"numpy {log_evidence:.4f}  prmlbook {posterior.log_evidence:.4f}")
