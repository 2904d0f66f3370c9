import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
basis, alpha, beta = pb.PolynomialBasis(degree=9), 5e-3, 11.1
grid = np.linspace(-0.03, 1.02, 85)
kept = {"gap": [0, 1, 2, 7, 8, 9], "all": list(range(10))}
posteriors = {}

fig, axes = plt.subplots(2, 2, figsize=(6, 5), sharex=True, sharey="row")
for (top, bottom), (name, n) in zip(axes.T, kept.items(), strict=True):
    posterior = pb.fit_bayesian(x[n], t[n], basis=basis, alpha=alpha, beta=beta)
    posteriors[name] = posterior
    curves = posterior.sample_curves(grid, 5, rng=2)
    top.plot(grid, curves.T, color="C1", linewidth=1, alpha=0.7)
    pb.plot.data(top, x[n], t[n])
    top.set(title=f"$N = {len(n)}$", ylim=(-2, 2))

    s2 = 1 / beta + posterior.curve_variance(grid)  # (1.71)
    bottom.fill_between(grid, 1 / beta, color="C7", alpha=0.3, linewidth=0)
    bottom.fill_between(grid, 1 / beta, s2, color="C1", alpha=0.25, linewidth=0)
    bottom.plot(grid, s2, color="C1")
    bottom.text(0.5, 0.02, "noise", ha="center")
    bottom.set(xlabel="$x$", ylim=(0, 0.6))
axes[1, 0].text(0.49, 0.13, "curve", ha="center")
axes[0, 0].set_ylabel(r"$y(x, \mathbf{w})$")
axes[1, 0].set_ylabel("$s^2(x)$")
plt.show()
