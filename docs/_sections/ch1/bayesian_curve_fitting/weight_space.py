import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
basis = pb.PolynomialBasis(degree=1)
posterior = pb.fit_bayesian(x, t, basis=basis, alpha=1, beta=1)
m, S = posterior.weights.mean, posterior.weights.covariance

L = np.linalg.cholesky(S)
w = m[:, None] + L @ np.random.default_rng(0).standard_normal((2, 12))
angle = np.linspace(0, 2 * np.pi, 81)
circle = np.array([np.cos(angle), np.sin(angle)])
ends = np.array([-1.0, 4.0])

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3.3))
left.plot(*(2 * circle), "--", color="C4")
left.plot(*(m[:, None] + 2 * L @ circle), color="C1")
left.plot(*w, ".", color="C1")
left.text(0, -1.4, "prior", color="C4", ha="center")
left.text(0.6, 2.5, "posterior", color="C1", ha="center")
left.set(xlabel="$w_0$", ylabel="$w_1$", xlim=(-2.4, 2.6), ylim=(-2.3, 3.1))
right.plot(ends, basis(ends) @ w, color="C1", linewidth=1, alpha=0.6)
pb.plot.data(right, x, t)
right.set(xlabel="$x$", ylabel="$t$", xticks=[0, 1, 2, 3])
left.set_aspect("equal")
plt.show()
