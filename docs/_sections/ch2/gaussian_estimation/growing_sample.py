import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

true = pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, 0.6], [0.6, 1]])
X = np.random.default_rng(1).normal(size=(100, 2)) @ np.linalg.cholesky(true.covariance).T
angle = np.linspace(0, 2 * np.pi, 80)
circle = 2 * np.column_stack([np.cos(angle), np.sin(angle)])

fig, axes = plt.subplots(1, 3, figsize=(6, 2.5), sharey=True)
for ax, N in zip(axes, [3, 10, 100], strict=True):
    ax.plot(*X[:N].T, "o", color="C7", ms=3)
    fit = pb.fit_gaussian(X[:N])
    for gaussian, style in [(true, "C1--"), (fit, "C0")]:
        ellipse = gaussian.mean + circle @ np.linalg.cholesky(gaussian.covariance).T
        ax.plot(*ellipse.T, style)
    ax.set_title(f"$N = {N}$", size="medium")
    ax.set(xlabel="$x_1$", xlim=(-3.2, 3.2), ylim=(-3.2, 3.2), xticks=[], yticks=[], aspect=1)
axes[0].set_ylabel("$x_2$")
plt.show()
