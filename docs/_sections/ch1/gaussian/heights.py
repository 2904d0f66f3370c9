import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.array([1.0, 2.0, 4.0])
candidates = [
    pb.Gaussian(mean=1.0, variance=1.0),
    pb.Gaussian(mean=2.0, variance=2.0),
]
grid = np.linspace(-2, 6, 161)

fig, axes = plt.subplots(1, 2, figsize=(6, 3), sharey=True)
for ax, g in zip(axes, candidates, strict=True):
    ax.plot(grid, g.pdf(grid), color="C1")
    ax.vlines(x, 0, g.pdf(x), color="C0")
    ax.plot(x, 0 * x, "o", color="C0", clip_on=False, zorder=3)
    for point, side in zip(x, ["right", "left", "left"], strict=True):
        height = g.pdf(point)
        ax.text(point, height + 0.02, f"{height:.3f}", ha=side)
    ax.set_title(rf"$\mu = {g.mean:.0f},\ \sigma^2 = {g.variance:.0f}$")
    ax.set(xlabel="$x$", xticks=x, ylim=(0, 0.48))
    print(f"μ = {g.mean:.0f}, σ² = {g.variance:.0f}: {g.pdf(x).prod():.5f}")
axes[0].set_ylabel("$p(x)$")
plt.show()
