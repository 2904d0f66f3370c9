import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
averages = {N: rng.random((50_000, N)).mean(axis=1) for N in (1, 2, 10)}
gaussians = {N: pb.Gaussian(mean=0.5, variance=1 / (12 * N)) for N in averages}
grid = np.linspace(0, 1, 61)

fig, axes = plt.subplots(1, 3, figsize=(6, 2.5), sharey=True)
for ax, N in zip(axes, averages, strict=True):
    heights, edges = np.histogram(averages[N], bins=25, range=(0, 1), density=True)
    ax.stairs(heights, edges, fill=True, color="C0", alpha=0.45)
    ax.plot(grid, gaussians[N].pdf(grid), color="C1")
    ax.set(title=f"$N = {N}$", xlabel="average", xticks=[0, 1], yticks=[0, 2, 4])
axes[0].set_ylabel("density")
plt.show()
