import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.sine()
y = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=3))
x0, sigma = 0.42, 0.3
y0 = float(y(x0))
noise = pb.Gaussian(mean=y0, variance=sigma**2)
targets = np.linspace(y0 - 3.5 * sigma, y0 + 3.5 * sigma, 101)
bulge = x0 + 0.13 * noise.pdf(targets)

fig, ax = plt.subplots()
pb.plot.curve(ax, y)
ax.fill_betweenx(targets, x0, bulge, color="C0", alpha=0.15, linewidth=0)
ax.plot(bulge, targets, color="C0")
ax.axvline(x0, color="C7", linewidth=1)
ax.hlines(y0, -0.05, x0, color="C7", linewidth=1, linestyle=":")
ax.plot(x0, y0, "o", color="C1")
ends = (0.63, y0 - sigma), (0.63, y0 + sigma)
ax.annotate("", *ends, arrowprops={"arrowstyle": "<->"})
ax.text(0.65, y0, r"$2\beta^{-1/2}$", va="center")
ax.text(0.47, y0 + 0.65, r"$p(t \mid x_0, \mathbf{w}, \beta)$", color="C0")
ax.text(0.8, -1.35, r"$y(x, \mathbf{w})$", color="C1", ha="center")
ax.set_xticks([x0], ["$x_0$"])
ax.set_yticks([y0], [r"$y(x_0, \mathbf{w})$"], rotation=90, va="center")
ax.set(xlabel="$x$", ylabel="$t$", xlim=(-0.05, 1.05), ylim=(-1.5, 1.6))
plt.show()
