import numpy as np

import prmlbook as pb

x = np.linspace(0, 1, 25)
h = np.sin(2 * np.pi * x)[:, None]
T = h + np.random.default_rng(0).normal(0, 0.3, (25, 100))
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 24), width=0.04)
Phi = basis(x)

print("ln lambda  bias^2  variance   error")
for ln_lambda in (2.6, -0.31, -2.4):
    penalty = np.exp(ln_lambda)
    Y = Phi @ np.linalg.solve(penalty * np.eye(25) + Phi.T @ Phi, Phi.T @ T)
    average = Y.mean(axis=1, keepdims=True)  # (3.45)
    bias_sq = np.mean((average - h) ** 2)  # (3.46)
    variance = np.mean((Y - average) ** 2)  # (3.47)
    fits = pb.fit_least_squares(x, T, basis=basis, penalty=penalty)
    error = np.mean((fits(x) - h) ** 2)
    print(f"{ln_lambda:9.2f}{bias_sq:8.4f}{variance:10.4f}{error:8.4f}")
