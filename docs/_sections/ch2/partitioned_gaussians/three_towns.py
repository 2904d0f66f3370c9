import numpy as np

import prmlbook as pb

mu = np.array([10, 12, 11])
Sigma = np.array([[2, 1, 1], [1, 2, 1], [1, 1, 2]])
a, b = slice(0, 1), slice(1, 3)
x_b = np.array([14, 15])

slope = Sigma[a, b] @ np.linalg.inv(Sigma[b, b])
mean = mu[a] + slope @ (x_b - mu[b])  # (2.81)
covariance = Sigma[a, a] - slope @ Sigma[b, a]  # (2.82)
print(f"covariance: mean {mean[0]:.3f}, variance {covariance[0, 0]:.3f}")

Lambda = np.linalg.inv(Sigma)
covariance = np.linalg.inv(Lambda[a, a])  # (2.73)
mean = mu[a] - covariance @ Lambda[a, b] @ (x_b - mu[b])  # (2.75)
print(f"precision:  mean {mean[0]:.3f}, variance {covariance[0, 0]:.3f}")

towns = pb.MultivariateGaussian(mean=mu, covariance=Sigma)
given = towns.conditional({1: x_b[0], 2: x_b[1]})
print(f"prmlbook:   mean {given.mean[0]:.3f}, variance {given.variance[0]:.3f}")
alone = towns.marginal([0])
print(f"marginal:   mean {alone.mean[0]:.3f}, variance {alone.variance[0]:.3f}")
