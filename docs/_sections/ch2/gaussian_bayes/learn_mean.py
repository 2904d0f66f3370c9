import numpy as np

import prmlbook as pb

x = np.array([1, 2, 4])
mu_0, prior_variance, noise_variance = 4, 0.5, 1

precision = 1 / prior_variance + len(x) / noise_variance  # (2.142)
mean = (mu_0 / prior_variance + x.sum() / noise_variance) / precision
print(f"numpy:    mean {mean:.3f}, variance {1 / precision:.3f}")

prior = pb.Gaussian(mean=mu_0, variance=prior_variance)
posterior = prior.update(x, noise_variance=noise_variance)
print(f"prmlbook: mean {posterior.mean:.3f}, variance {posterior.variance:.3f}")
