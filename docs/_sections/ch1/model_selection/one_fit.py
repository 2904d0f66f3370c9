import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
M = 1

Phi = x[:, None] ** np.arange(M + 1)
H = Phi @ np.linalg.solve(Phi.T @ Phi, Phi.T)
misses = (H @ t - t) / (1 - np.diag(H))
print("H_nn:    ", np.diag(H).round(4))
print("misses:  ", misses.round(4))
print(f"numpy:    {np.sqrt(np.mean(misses**2)):.4f}")

scores = pb.leave_one_out(x, t, bases=[pb.PolynomialBasis(degree=M)])
print(f"prmlbook: {scores.rms_error:.4f}")
