import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()

fig, axes = plt.subplots(2, 2, figsize=(6, 4.8), sharex=True, sharey=True)
for ax, M in zip(axes.flat, [0, 1, 3, 9], strict=True):
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=M))
    pb.plot.curve(ax, pb.datasets.sine_curve, color="C2", linestyle="--")
    pb.plot.curve(ax, curve)
    pb.plot.data(ax, x, t)
    ax.set(title=f"$M = {M}$", xlabel="$x$", ylabel="$t$", ylim=(-2, 2))
    ax.set_xticks([0, 0.5, 1])
    ax.label_outer()
plt.show()
