import matplotlib.pyplot as plt
import numpy as np

z = np.random.default_rng(4).standard_normal((2, 120))
angle = np.linspace(0, 2 * np.pi, 81)
circle = np.array([np.cos(angle), np.sin(angle)])
Sigma = np.array([[1.0, 0.8], [0.8, 1.0]])
L = np.linalg.cholesky(Sigma)

fig, axes = plt.subplots(1, 2, figsize=(6, 3.3), sharey=True)
for ax, matrix in zip(axes, [np.eye(2), L], strict=True):
    ax.plot(*(matrix @ z), ".", color="C0", markersize=4, alpha=0.7)
    for radius in (1, 2):
        ax.plot(*(radius * matrix @ circle), color="C1", linewidth=1.5)
    ax.set(xlim=(-3, 3), ylim=(-3, 3), aspect="equal")
    ax.set(xticks=[-2, 0, 2], yticks=[-2, 0, 2])
axes[0].set(title=r"$\mathbf{z}$", xlabel="$z_1$", ylabel="$z_2$")
axes[1].set(title=r"$\mathbf{x} = \mathbf{Lz}$", xlabel="$x_1$", ylabel="$x_2$")
plt.show()
