import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()
x_test, t_test = pb.datasets.sine_test(1000)

fig, axes = plt.subplots(1, 2, figsize=(6, 3.2), sharey=True)
for ax, M in zip(axes, (3, 8), strict=True):
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
    ax.plot(x_test[::7], t_test[::7], ".", color="C7", markersize=3)
    pb.plot.band(ax, curve.predictive)
    pb.plot.data(ax, x, t)
    ax.set(title=f"$M = {M}$", xlabel="$x$", ylim=(-1.9, 1.9))
axes[0].set_ylabel("$t$")
plt.show()
