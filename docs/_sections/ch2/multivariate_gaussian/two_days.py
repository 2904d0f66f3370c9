import numpy as np

import prmlbook as pb

mu = np.zeros(2)
Sigma = np.array([[2, 1], [1, 2]])
errors = pb.MultivariateGaussian(mean=mu, covariance=Sigma)
days = {"Monday": np.array([2, 2]), "Tuesday": np.array([2, -1])}

for day, x in days.items():
    squared = (x - mu) @ np.linalg.solve(Sigma, x - mu)  # (2.44)
    density = np.exp(-squared / 2) / np.sqrt(np.linalg.det(2 * np.pi * Sigma))
    print(day)
    print(f"  numpy:   distance {squared**0.5:.3f}, density {density:.4f}")
    print(f"  library: distance {errors.mahalanobis(x):.3f}, density {errors.pdf(x):.4f}")
