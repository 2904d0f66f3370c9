import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(8)
x = np.concatenate([[0.35, 0.75, 0.1, 0.6], rng.uniform(0, 1, 21)])
t = pb.datasets.sine_curve(x) + rng.normal(0, 0.2, len(x))
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.1)
sizes = [1, 2, 4, 25]
grid = np.linspace(0, 1, 81)

fig, axes = plt.subplots(2, 2, figsize=(6, 4.8), sharex=True, sharey=True)
for N, ax in zip(sizes, axes.flat, strict=True):
    posterior = pb.fit_bayesian(x[:N], t[:N], basis=basis, alpha=2, beta=25)
    curves = posterior.sample_curves(grid, 5, rng=rng)
    ax.plot(grid, curves.T, color="C1", lw=0.9)
    pb.plot.data(ax, x[:N], t[:N], ms=5)
    ax.set_title(f"$N = {N}$", size="medium")
    ax.set(xlabel="$x$", ylabel="$t$", xticks=[0, 0.5, 1], ylim=(-3, 3))
    ax.label_outer()
plt.show()
