import numpy as np

import prmlbook as pb

x, t = np.array([0, 1, 2]), np.array([1, 2, 4])
penalty = 1

for M in (2, 5):
    basis = pb.PolynomialBasis(degree=M - 1)
    Phi = basis(x)
    w = np.linalg.solve(penalty * np.eye(M) + Phi.T @ Phi, Phi.T @ t)  # (3.28)
    fit = pb.fit_least_squares(x, t, basis=basis, penalty=penalty)
    print("numpy   ", *(f"{each:.3f}" for each in w))
    print("prmlbook", *(f"{each:.3f}" for each in fit.weights))
