import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = pb.datasets.two_bumps()
grid = np.linspace(0, 1, 801)
estimates = [pb.KernelDensity(x, width=h) for h in (0.005, 0.07, 0.2)]

fig, axes = plt.subplots(3, figsize=(6, 4.6), sharex=True, sharey=True)
for ax, estimate in zip(axes, estimates, strict=True):
    ax.plot(grid, pb.datasets.two_bumps_density().pdf(grid), "C2--")
    ax.plot(grid, estimate.pdf(grid), "C0", lw=1.5)
    ax.text(0.02, 0.8, f"$h = {estimate.width}$", transform=ax.transAxes)
    ax.set(xlim=(0, 1), ylim=(0, 7.5), ylabel="$p(x)$")
axes[-1].set_xlabel("$x$")
plt.show()
