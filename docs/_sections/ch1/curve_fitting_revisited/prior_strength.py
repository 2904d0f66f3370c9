import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
basis, beta = pb.PolynomialBasis(degree=9), 11.1
grid = np.linspace(0, 1, 61)
z = np.random.default_rng(3).standard_normal((10, 6))
curves = {}

fig, axes = plt.subplots(2, 2, figsize=(6, 4.8), sharex=True, sharey="row")
for (top, bottom), alpha in zip(axes.T, (5, 0.005), strict=True):
    top.plot(grid, basis(grid) @ z / alpha**0.5, color="C4", linewidth=1.2)
    top.set(title=rf"$\alpha = {alpha}$", ylim=(-12, 12))

    curves[alpha] = pb.fit_least_squares(x, t, basis=basis, penalty=alpha / beta)
    pb.plot.curve(bottom, pb.datasets.sine_curve, color="C2", linestyle="--")
    pb.plot.curve(bottom, curves[alpha])
    pb.plot.data(bottom, x, t)
    bottom.set(xlabel="$x$", ylim=(-1.4, 1.4))
axes[0, 0].set_ylabel("curves from the prior")
axes[1, 0].set_ylabel("MAP curve")
plt.show()
