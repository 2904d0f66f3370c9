from math import gamma, pi

import numpy as np

rng = np.random.default_rng(0)

print(" D  formula  simulated")
for D in [1, 2, 3, 5, 10]:
    share = pi ** (D / 2) / (D * 2 ** (D - 1) * gamma(D / 2))  # (1.145)
    x = rng.uniform(-1, 1, (200_000, D))
    inside = np.linalg.norm(x, axis=1) <= 1
    print(f"{D:2} {share:8.4f} {inside.mean():10.4f}")
