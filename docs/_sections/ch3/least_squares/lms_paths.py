import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = pb.datasets.three_points()
basis = pb.PolynomialBasis(degree=1)
Phi, best = basis(x), pb.fit_least_squares(x, t, basis=basis).weights

# The error is constant on an ellipse around the best weights.
angle = np.linspace(0, 2 * np.pi, 81)
ellipse = np.linalg.solve(np.linalg.cholesky(Phi.T @ Phi).T, [np.cos(angle), np.sin(angle)])

paths = {}
fig, axes = plt.subplots(2, 2, figsize=(6, 5.6), sharey="row", height_ratios=(3, 2))
for (whole, close), eta in zip(axes.T, [0.1, 0.3], strict=True):
    path = [np.zeros(2)]
    for n in [0, 1, 2] * 40:
        path.append(path[-1] + eta * (t[n] - Phi[n] @ path[-1]) * Phi[n])
    paths[eta] = np.array(path)
    for size in [0.5, 1, 2, 3, 4]:
        whole.plot(*(best[:, None] + size * ellipse), "C7", lw=0.6)
    whole.plot(*paths[eta].T, "C1", lw=1)
    close.plot(*paths[eta][-4:].T, "C1o-", ms=4)  # the last pass
    for ax in (whole, close):
        ax.plot(*best, "C0+", ms=11, mew=1.5)
    whole.set_title(rf"$\eta = {eta}$", size="medium")
    whole.set(xlim=(-0.1, 1.6), ylim=(-0.1, 2), xticks=[0, 1], yticks=[0, 1, 2])
    close.set(xlabel="$w_0$", xlim=(0.55, 0.95), ylim=(1.4, 1.75), xticks=[0.6, 0.75, 0.9])
plt.setp(axes[:, 0], ylabel="$w_1$")
plt.show()
