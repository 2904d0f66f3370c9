import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(0, 1, 25)
h = np.sin(2 * np.pi * x)[:, None]
T = h + np.random.default_rng(0).normal(0, 0.3, (25, 100))
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 24), width=0.04)
grid = np.linspace(0, 1, 60)
shown = 20

fig, axes = plt.subplots(3, 2, figsize=(6, 5.6), sharex=True, sharey=True)
for (left, right), ln_lambda in zip(axes, (2.6, -0.31, -2.4), strict=True):
    Y = pb.fit_least_squares(x, T, basis=basis, penalty=np.exp(ln_lambda))(grid)
    left.plot(grid, Y[:, :shown], "C0", lw=0.6, alpha=0.6)
    right.plot(grid, np.sin(2 * np.pi * grid), "C2--", grid, Y.mean(axis=1), "C1")
    left.set(ylabel=rf"$\ln \lambda = {ln_lambda}$", yticks=[-1, 0, 1])
axes[0, 0].set_title("single fits", size="medium")
axes[0, 1].set_title("average and truth", size="medium")
for ax in axes[-1]:
    ax.set(xlabel="$x$", xticks=[0, 0.5, 1])
plt.show()
