import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()
line = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=1))
y = line(x)

fig, ax = plt.subplots()
ax.vlines(x, y, t, color="C4", linewidth=2.5, label=r"$y(x_n, \mathbf{w}) - t_n$")
pb.plot.curve(ax, line, label=r"$y(x, \mathbf{w})$")
pb.plot.data(ax, x, t, label="$t_n$")
ax.set(xlabel="$x$", ylabel="$t$", ylim=(-1.6, 1.6))
ax.legend(loc="upper right")
plt.show()
