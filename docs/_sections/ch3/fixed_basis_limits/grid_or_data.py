from functools import partial
from itertools import product

import numpy as np

import prmlbook as pb

rng, noise = np.random.default_rng(0), 0.1
u = rng.uniform(0, 1, 300)  # the position along the curve
t = np.sin(2 * np.pi * u) + rng.normal(0, noise, 300)
train, test = slice(100), slice(100, 300)


def bumps(x: np.ndarray, centres: np.ndarray) -> np.ndarray:
    squares = ((x[:, None] - centres) ** 2).sum(axis=2)
    return np.column_stack([np.ones(len(x)), np.exp(-squares / (2 * 0.3**2))])


rows = []
print("D  centres    M  test error")
for D in [2, 3, 4]:
    x = 0.5 + 0.4 * np.cos(5 * u[:, None] + np.pi * np.arange(D) / D)
    grid = np.array(list(product(np.linspace(0, 1, 4), repeat=D)))
    for name, centres in [("grid", grid), ("data", x[:12])]:
        basis = partial(bumps, centres=centres)
        fit = pb.fit_least_squares(x[train], t[train], basis=basis, penalty=0.01)
        error = fit.rms_error(x[test], t[test])
        rows.append((D, len(fit.weights), error))
        print(f"{D}  {name:7} {len(fit.weights):4} {error:11.2f}")
