import numpy as np

a, b = 4, 6
rng = np.random.default_rng(0)
right = rng.gamma(a, scale=1 / b, size=20_000)
wrong = rng.gamma(a, b, size=20_000)
print(f"scale = 1/b: mean {right.mean():.2f}")
print(f"scale = b:   mean {wrong.mean():.0f}")
