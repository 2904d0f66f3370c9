import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(-1, 1, 200)
basis = pb.GaussianBasis(centres=np.linspace(-1, 1, 11), width=0.2)
# The kernel does not depend on the targets, so zeros will do.
fit = pb.fit_bayesian(x, np.zeros_like(x), basis=basis, alpha=0.001, beta=25)

grid, slices = np.linspace(-1, 1, 61), [0.6, 0, -0.6]
fig, axes = plt.subplot_mosaic([["map", at] for at in slices], figsize=(6, 3.6))
k = fit.equivalent_kernel(grid, grid)
for sign, colour, levels in [(1, "C1", [0.005, 0.03]), (-1, "C0", [0.005])]:
    for level in levels:
        axes["map"].contourf(grid, grid, sign * k, [level, 1], colors=colour, alpha=0.45)
axes["map"].set(xlabel="$x'$", ylabel="$x$", xticks=[-1, 0, 1], yticks=slices)

for at in slices:
    axes["map"].axhline(at, color="k", ls=":", lw=1)
    ax = axes[at]
    ax.axhline(0, color="C7", lw=0.8)
    ax.plot(x, fit.equivalent_kernel(at, x), color="C1")
    ax.text(0.2 if at <= 0 else -0.95, 0.04, f"$x = {at}$")
    ax.set(xlim=(-1, 1), ylim=(-0.025, 0.07), xticks=[], yticks=[0, 0.05])
ax.set(xlabel="$x'$", xticks=[-1, 0, 1])
plt.show()
