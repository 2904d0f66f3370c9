from math import gamma, pi

import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(0)
sigma = 0.5
r = np.linspace(0, 4, 201)

fig, ax = plt.subplots()
for D, dashes in [(1, ":"), (2, "--"), (20, "-")]:
    S = 2 * pi ** (D / 2) / gamma(D / 2)  # (1.143)
    height = np.exp(-(r**2) / (2 * sigma**2)) / (2 * pi * sigma**2) ** (D / 2)
    ax.plot(r, S * r ** (D - 1) * height, dashes, label=f"$D = {D}$")  # (1.148)

radii = np.linalg.norm(rng.normal(0, sigma, (10_000, 20)), axis=1)
ax.hist(radii, bins=40, range=(0, 4), density=True, color="C2", alpha=0.2)
ax.set(xlabel="$r$", ylabel="$p(r)$")
ax.legend()
plt.show()
