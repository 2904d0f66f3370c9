import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(8)
x = np.concatenate([[0.35, 0.75, 0.1, 0.6], rng.uniform(0, 1, 21)])
t = pb.datasets.sine_curve(x) + rng.normal(0, 0.2, len(x))
basis = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.1)
sizes = [1, 2, 4, 25]

fig, axes = plt.subplots(2, 2, figsize=(6, 4.8), sharex=True, sharey=True)
for N, ax in zip(sizes, axes.flat, strict=True):
    posterior = pb.fit_bayesian(x[:N], t[:N], basis=basis, alpha=2, beta=25)
    pb.plot.band(ax, posterior.predictive)
    pb.plot.curve(ax, pb.datasets.sine_curve, color="C2", ls="--")
    pb.plot.data(ax, x[:N], t[:N], ms=5)
    ax.set(xticks=[0, 0.5, 1], ylim=(-2.4, 2.4))
    ax.set_title(f"$N = {N}$", size="medium")
plt.setp(axes[1], xlabel="$x$")
plt.setp(axes[:, 0], ylabel="$t$")
plt.show()
