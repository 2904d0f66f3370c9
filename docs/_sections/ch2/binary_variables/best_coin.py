import numpy as np

import prmlbook as pb

x = np.array([1, 0, 1, 1])

grid = np.arange(1, 100) / 100
mu = grid[:, None]  # one row for each coin
log_likelihood = np.sum(x * np.log(mu) + (1 - x) * np.log(1 - mu), axis=1)
print(f"best on the grid: {grid[log_likelihood.argmax()]:.2f}")
print(f"fraction of heads: {x.mean():.2f}")  # (2.8)

coin = pb.Bernoulli(mu=x.mean())
print(f"(2.6) at the best: {log_likelihood.max():.4f}")
print(f"prmlbook: {np.sum(coin.log_pmf(x)):.4f}")
