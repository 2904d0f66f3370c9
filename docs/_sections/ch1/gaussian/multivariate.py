import numpy as np

import prmlbook as pb

mu = np.array([0.0, 0.0])
Sigma = np.array([[1.0, 0.8], [0.8, 1.0]])
D = len(mu)
g = pb.MultivariateGaussian(mean=mu, covariance=Sigma)

for x in np.array([[1.0, 1.0], [1.0, -1.0]]):
    # (1.52)
    distance2 = (x - mu) @ np.linalg.inv(Sigma) @ (x - mu)
    constant = (2 * np.pi) ** (D / 2) * np.linalg.det(Sigma) ** 0.5
    p = np.exp(-distance2 / 2) / constant
    print(f"x = {x}  numpy {p:.4f}  prmlbook {g.pdf(x):.4f}")
