import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = pb.datasets.two_bumps()
grid = np.linspace(0, 1, 150)
widths = [0.04, 0.08, 0.25]
estimates = [pb.Histogram(x, edges=np.arange(0, 1 + width, width)) for width in widths]

fig, axes = plt.subplots(3, figsize=(6, 4.6), sharex=True, sharey=True)
for ax, width, estimate in zip(axes, widths, estimates, strict=True):
    ax.stairs(estimate.heights, estimate.edges, fill=True, color="C0", alpha=0.6)
    ax.plot(grid, pb.datasets.two_bumps_density().pdf(grid), "C2--")
    ax.text(0.02, 0.75, rf"$\Delta = {width}$", transform=ax.transAxes)
    ax.set(xlim=(0, 1), ylim=(0, 4), ylabel="$p(x)$")
axes[-1].set_xlabel("$x$")
plt.show()
