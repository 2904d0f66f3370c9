import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = pb.datasets.two_bumps()
grid = np.linspace(0, 1, 801)
counts = [1, 5, 30]

fig, axes = plt.subplots(3, figsize=(6, 4.6), sharex=True, sharey=True)
for ax, K in zip(axes, counts, strict=True):
    estimate = pb.NearestNeighbours(x, neighbours=K).pdf(grid)
    ax.plot(grid, pb.datasets.two_bumps_density().pdf(grid), "C2--")
    ax.plot(grid, np.minimum(estimate, 20), "C0", lw=1.3)
    ax.text(0.02, 0.78, f"$K = {K}$", transform=ax.transAxes)
    ax.set(xlim=(0, 1), ylim=(0, 7.5), ylabel="$p(x)$")
axes[-1].set_xlabel("$x$")
plt.show()
