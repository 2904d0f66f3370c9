import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

readings = [1, 2, 4]
grid = np.linspace(-1.2, 6.2, 600)
widths = {"box": 3, "gaussian": 0.6}

fig, axes = plt.subplots(1, 2, figsize=(6, 2.8), sharey=True)
for ax, (kernel, h) in zip(axes, widths.items(), strict=True):
    ax.plot(grid, pb.KernelDensity(readings, width=h, kernel=kernel).pdf(grid), "C0", lw=3)
    for reading, colour in zip(readings, ["C1", "C2", "C4"], strict=True):
        one = pb.KernelDensity([reading], width=h, kernel=kernel).pdf(grid) / len(readings)
        ax.plot(grid, one, "--", color=colour, lw=1.3)
        ax.fill_between(grid[::4], one[::4], color=colour, alpha=0.15, lw=0)
        ax.plot(reading, 0, "o", color=colour)
    ax.set(xlabel="$x$", xticks=readings)
axes[0].set_ylabel("$p(x)$")
plt.show()
