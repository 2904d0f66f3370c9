import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
line, beta = pb.PolynomialBasis(degree=1), 1
posterior = pb.fit_bayesian(x, t, basis=line, alpha=1, beta=beta)
m, S = posterior.weights.mean, posterior.weights.covariance

print(" x    mean  variance  prmlbook")
for new in [0, 1, 3, 10]:
    phi = np.array([1, new])
    variance = 1 / beta + phi @ S @ phi  # (3.59)
    library = posterior.predictive(new).variance
    print(f"{new:2} {m @ phi:7.3f} {variance:9.3f} {library:9.3f}")
