import numpy as np

N = 10_000

rng = np.random.default_rng(2)
uniform = rng.random(N)
darts = np.sqrt(rng.random(N))  # p(x) = 2x
print(f"p(x) = 2x: {darts.mean():.3f}")  # (1.35)
print(f"p(x) = 1:  {uniform.mean():.3f}")
