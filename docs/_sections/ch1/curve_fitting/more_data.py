import matplotlib.pyplot as plt

import prmlbook as pb

basis = pb.PolynomialBasis(degree=9)

fig, axes = plt.subplots(1, 2, figsize=(6, 3), sharey=True)
for ax, N in zip(axes, [15, 100], strict=True):
    x, t = pb.datasets.sine(N)
    curve = pb.fit_least_squares(x, t, basis=basis)
    pb.plot.data(ax, x, t, alpha=0.6)
    pb.plot.curve(ax, pb.datasets.sine_curve, color="C2", linestyle="--")
    pb.plot.curve(ax, curve)
    ax.set(title=f"$N = {N}$", xlabel="$x$", ylabel="$t$", ylim=(-2, 2))
    ax.set_xticks([0, 0.5, 1])
    ax.label_outer()
plt.show()
