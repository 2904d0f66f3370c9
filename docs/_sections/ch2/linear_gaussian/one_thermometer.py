import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

y, noise = 3, 1
prior = pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 1], [1, 2]])
posterior = prior.update_linear([y], [[1, 0]], noise_covariance=noise)

fig, axes = plt.subplots(1, 3, figsize=(6, 2.6), sharex=True, sharey=True)
angle = np.linspace(0, 2 * np.pi, 60)
for ax, gaussian, colour in [(axes[0], prior, "C0"), (axes[2], posterior, "C1")]:
    ellipse = np.linalg.cholesky(gaussian.covariance) @ [np.cos(angle), np.sin(angle)]
    for k in (1, 2):
        ax.fill(*(gaussian.mean[:, None] + k * ellipse), color=colour, alpha=0.3, lw=0)
    ax.plot(*gaussian.mean, "o", color=colour)
for width in np.sqrt(noise) * np.array([1, 2]):
    axes[1].axvspan(y - width, y + width, color="C2", alpha=0.3, lw=0)
for ax, title in zip(axes, ["prior", "likelihood", "posterior"], strict=True):
    ax.set_title(title, size="medium")
    ax.set(xlabel="$x_a$", xlim=(-3.5, 5.5), ylim=(-4, 5), xticks=[0, 3], yticks=[-3, 0, 3])
axes[0].set_ylabel("$x_b$")
plt.show()
