from math import comb

import numpy as np

import prmlbook as pb

N, mu = 10, 0.25
m = np.arange(N + 1)
p = np.array([comb(N, k) * mu**k * (1 - mu) ** (N - k) for k in range(N + 1)])  # (2.9)
mean = np.sum(m * p)  # (2.11)
variance = np.sum((m - mean) ** 2 * p)  # (2.12)

heads = pb.Binomial(trials=N, mu=mu)
print(f"sums:     mean {mean:.3f}, variance {variance:.3f}")
print(f"prmlbook: mean {heads.mean:.3f}, variance {heads.variance:.3f}")
