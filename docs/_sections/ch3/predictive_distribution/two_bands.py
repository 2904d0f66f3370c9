import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
posterior = pb.fit_bayesian(x, t, basis=pb.PolynomialBasis(degree=1), alpha=1, beta=1)
grid = np.linspace(-2, 4, 61)
target = posterior.predictive(grid)
mean, height_std = target.mean, np.sqrt(posterior.curve_variance(grid))

fig, ax = plt.subplots(figsize=(6, 3.6))
for std, opacity, label in [(target.std, 0.15, "new target"), (height_std, 0.4, "height of line")]:
    ax.fill_between(grid, mean - std, mean + std, color="C1", alpha=opacity, lw=0, label=label)
ax.plot(grid, mean, color="C1")
pb.plot.data(ax, x, t)
ax.set(xlabel="$x$", ylabel="$t$", xlim=(-2, 4))
ax.legend(loc="upper left")
plt.show()
