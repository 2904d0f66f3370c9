import numpy as np

import prmlbook as pb

m, N = 250, 5000
mu = np.linspace(0.001, 0.999, 999)
print("largest likelihood:", (mu**m * (1 - mu) ** (N - m)).max())

log_likelihood = m * np.log(mu) + (N - m) * np.log(1 - mu)
weights = np.exp(log_likelihood - log_likelihood.max())
print(f"mean on the grid: {weights @ mu / weights.sum():.5f}")
print(f"mean of the beta: {float(pb.Beta(a=m + 1, b=N - m + 1).mean):.5f}")
