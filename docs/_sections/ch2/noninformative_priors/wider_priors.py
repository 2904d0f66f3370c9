import numpy as np

import prmlbook as pb

x = np.array([1, 2, 4])
for width in (1, 10, 1000):
    posterior = pb.Gaussian(mean=0, variance=width).update(x, noise_variance=1)
    m, v = float(posterior.mean), float(posterior.variance)
    print(f"prior variance {width:4}: mean {m:.3f}, variance {v:.3f}")

mu = np.linspace(-5, 10, 301)
weights = np.exp(-((x[:, None] - mu) ** 2).sum(axis=0) / 2)  # the likelihood alone
mean = np.average(mu, weights=weights)
variance = np.average((mu - mean) ** 2, weights=weights)
print(f"constant prior:      mean {mean:.3f}, variance {variance:.3f}")
