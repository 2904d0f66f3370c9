import numpy as np

import prmlbook as pb

x, new = [0, 1, 2], 3
line = pb.PolynomialBasis(degree=1)
prior = pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2))
gamma = pb.Gamma(shape=1, rate=1)

variances = []
print("targets      known  unknown")
for t in ([1, 2, 4], [4, -3, 6]):
    known = pb.fit_bayesian(x, t, basis=line, prior=prior, beta=1)
    unknown = pb.fit_unknown_noise(x, t, basis=line, prior=prior, noise_prior=gamma)
    a, b = known.predictive(new).variance, unknown.predictive(new).variance
    variances.append((a, b))
    print(f"{t!s:11} {a:6.2f} {b:8.2f}")
