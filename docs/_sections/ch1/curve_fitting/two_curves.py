import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()
overfitted = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=9))
smooth = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=3))

fig, ax = plt.subplots()
pb.plot.curve(ax, overfitted, label="through every point")
pb.plot.curve(ax, smooth, color="black", linestyle="-.", label="only passes near")
pb.plot.data(ax, x, t)
ax.set(xlabel="$x$", ylabel="$t$")
ax.legend(loc="lower right")
plt.show()
