import numpy as np

import prmlbook as pb

Phi = np.array([[1, 2], [0, 1]])
t = [2, -0.1]

for penalty in (0, 0.2, 1):
    w = pb.fit_lasso(Phi, t, basis=lambda rows: rows, penalty=penalty).weights
    print(f"lambda = {penalty:.1f}: w = ({w[0]:.2f}, {w[1]:.2f})")
