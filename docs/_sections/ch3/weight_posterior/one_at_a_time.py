import numpy as np

import prmlbook as pb

line, alpha, beta = pb.PolynomialBasis(degree=1), 1, 1
precision, total = alpha * np.eye(2), np.zeros(2)
posterior = pb.Posterior.prior(basis=line, alpha=alpha, beta=beta)

for x, t in [(0, 1), (1, 2), (2, 4)]:
    phi = np.array([1, x])
    precision += beta * np.outer(phi, phi)
    total += beta * phi * t  # precision times mean
    m = np.linalg.solve(precision, total)

    posterior = posterior.update(x, t)
    same = np.allclose(m, posterior.weights.mean)
    print(f"m = ({m[0]:.4f}, {m[1]:.4f})", same)
