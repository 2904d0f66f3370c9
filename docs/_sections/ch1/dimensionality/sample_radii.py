import numpy as np

D, sigma, N = 20, 0.5, 10_000

x = np.random.default_rng(0).normal(0, sigma, (N, D))
radii = np.linalg.norm(x, axis=1)
print(f"σ√(D - 1) = {sigma * np.sqrt(D - 1):.2f}")
print(f"min r = {radii.min():.2f}, max r = {radii.max():.2f}")
