import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
line = pb.PolynomialBasis(degree=1)
Phi = line(x)
N, M = Phi.shape
eigenvalues = np.linalg.eigvalsh(Phi.T @ Phi)

alpha, beta = 1.0, 1.0
for step in range(1, 7):
    A = alpha * np.eye(M) + beta * Phi.T @ Phi
    m = beta * np.linalg.solve(A, Phi.T @ t)
    gamma = np.sum(beta * eigenvalues / (alpha + beta * eigenvalues))  # (3.91)
    alpha = gamma / (m @ m)  # (3.92)
    beta = (N - gamma) / np.sum((t - Phi @ m) ** 2)  # (3.95)
    print(f"round {step}:  alpha {alpha:.3f}  beta {beta:.3f}")

peak = pb.maximise_evidence(x, t, basis=line, start=(1, 1))
print(f"prmlbook: alpha {peak.alpha:.3f}  beta {peak.beta:.3f}")
