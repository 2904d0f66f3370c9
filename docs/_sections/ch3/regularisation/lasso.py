import numpy as np

import prmlbook as pb

x, t = np.array([0, 1, 2]), np.array([1, 2, 4])
line = pb.PolynomialBasis(degree=1)
Phi = line(x)

print("lambda/2    w0    w1    c0    c1")
for penalty in (1, 6, 24):
    w = pb.fit_lasso(x, t, basis=line, penalty=penalty).weights
    c = Phi.T @ (t - Phi @ w)
    print(f"{penalty / 2:8.1f}", *(f"{each:5.2f}" for each in (*w, *c)))
