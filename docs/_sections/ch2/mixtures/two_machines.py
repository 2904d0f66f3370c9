import numpy as np

import prmlbook as pb

x = np.array([1, 2, 4])
pi, mu = np.array([2 / 3, 1 / 3]), np.array([1, 4])

# One row for each reading, one column for each component.
terms = pi * np.exp(-((x[:, None] - mu) ** 2) / 2) / np.sqrt(2 * np.pi)
p = terms.sum(axis=1)  # (2.188)
gamma = terms / p[:, None]  # (2.192)
print("numpy:  ", p.round(3), gamma[:, 0].round(3))

machines = [pb.Gaussian(mean=m, variance=1) for m in mu]
mixture = pb.GaussianMixture(weights=pi, components=machines)
shares = mixture.responsibilities(x)
print("library:", np.round(mixture.pdf(x), 3), shares[:, 0].round(3))
