import numpy as np

import prmlbook as pb

g = pb.Gaussian(mean=0.0, variance=1.0)
x = g.sample(1000, rng=0)
mu, sigma2, N = 0.0, 1.0, len(x)

product = np.prod(g.pdf(x))  # (1.53)

# (1.54)
log_p = -np.sum((x - mu) ** 2) / (2 * sigma2)
log_p -= N / 2 * np.log(sigma2) + N / 2 * np.log(2 * np.pi)

print("p    =", product)
print(f"ln p = {log_p:.1f}   prmlbook {g.log_pdf(x).sum():.1f}")
