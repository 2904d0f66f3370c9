import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
basis = pb.PolynomialBasis(degree=9)

fig, axes = plt.subplots(1, 2, figsize=(6, 3), sharey=True)
for ax, ln_lam in zip(axes, [-18, 0], strict=True):
    curve = pb.fit_least_squares(x, t, basis=basis, penalty=np.exp(ln_lam))
    pb.plot.curve(ax, pb.datasets.sine_curve, color="C2", linestyle="--")
    pb.plot.curve(ax, curve)
    pb.plot.data(ax, x, t)
    ax.set(title=rf"$\ln\lambda = {ln_lam}$", ylim=(-2, 2))
    ax.set(xlabel="$x$", ylabel="$t$")
    ax.set_xticks([0, 0.5, 1])
    ax.label_outer()
plt.show()
