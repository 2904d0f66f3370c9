import matplotlib.pyplot as plt

import prmlbook as pb

x, t = pb.datasets.sine()
basis = pb.PolynomialBasis(degree=9)
posterior = pb.fit_bayesian(x, t, basis=basis, alpha=5e-3, beta=11.1)

fig, ax = plt.subplots()
sine = pb.datasets.sine_curve
pb.plot.curve(ax, sine, color="C2", linestyle="--", label=r"$\sin(2\pi x)$")
pb.plot.band(ax, posterior.predictive, label=r"$m(x) \pm s(x)$")
pb.plot.data(ax, x, t)
ax.set(xlabel="$x$", ylabel="$t$")
ax.legend()
plt.show()
