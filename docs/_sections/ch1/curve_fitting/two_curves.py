import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()
wild = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=9))
calm = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=3))

fig, ax = plt.subplots()
pb.plot.curve(ax, wild, label="hits every point")
pb.plot.curve(ax, calm, color="black", linestyle="-.", label="only passes near")
pb.plot.data(ax, x, t)
ax.set(xlabel="$x$", ylabel="$t$")
ax.legend(loc="lower right")
plt.show()
