import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(8)
x = np.concatenate([[0.35, 0.75, 0.1, 0.6], rng.uniform(0, 1, 21)])
t = pb.datasets.sine_curve(x) + rng.normal(0, 0.2, len(x))
span, posteriors = (-1, 2), []

fig, axes = plt.subplots(2, 1, figsize=(6, 4.6), sharex=True, sharey=True)
for ax, constant in zip(axes, [True, False], strict=True):
    basis = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.1, constant=constant)
    posteriors.append(pb.fit_bayesian(x, t, basis=basis, alpha=2, beta=25))
    pb.plot.band(ax, posteriors[-1].predictive, span)
    pb.plot.curve(ax, pb.datasets.sine_curve, span, color="C2", ls="--")
    pb.plot.data(ax, x, t, ms=4)
    ax.set(xlim=span, ylabel="$t$")
    ax.set_title("with the constant" if constant else "without the constant", size="medium")
axes[1].set_xlabel("$x$")
plt.show()
