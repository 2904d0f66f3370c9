import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine(30)
N, M, S = len(x), 3, 5
Phi = x[:, None] ** np.arange(M + 1)

t_hat = np.empty(N)
for fold in np.array_split(np.random.default_rng(0).permutation(N), S):
    rest = np.setdiff1d(np.arange(N), fold)
    w = np.linalg.solve(Phi[rest].T @ Phi[rest], Phi[rest].T @ t[rest])
    t_hat[fold] = Phi[fold] @ w
E_cv = np.sqrt(np.mean((t_hat - t) ** 2))
print(f"numpy:    {E_cv:.4f}")

bases = [pb.PolynomialBasis(degree=M)]
scores = pb.cross_validate(x, t, bases=bases, folds=S, rng=0)
print(f"prmlbook: {scores.rms_error:.4f}")
