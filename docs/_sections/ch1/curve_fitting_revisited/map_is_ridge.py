import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
basis = pb.PolynomialBasis(degree=1)
Phi, I = basis(x), np.eye(2)

for alpha, beta in [(1, 1), (10, 10), (1, 2)]:
    lam = alpha / beta
    w_map = np.linalg.solve(Phi.T @ Phi + lam * I, Phi.T @ t)
    ridge = pb.fit_least_squares(x, t, basis=basis, penalty=lam)
    agree = np.allclose(w_map, ridge.weights)
    print(f"α = {alpha:2}  β = {beta:2}  w = {w_map.round(3)}  {agree}")
