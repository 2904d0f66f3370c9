import matplotlib.pyplot as plt
import numpy as np

rounds = np.array([[1, 1], [0.8, 3], [2, 2.1], [2.3, 3.5], [1.4, 4.3]])
squares = np.array([[3.4, 2.5], [3, 0.7], [4.4, 1.4], [4.3, 3.9]])
new, K = np.array([2.85, 2.6]), 3
radius = np.sort(np.linalg.norm(np.vstack([rounds, squares]) - new, axis=1))[K - 1]

axis = np.linspace(0, 5, 120)
grid = np.stack(np.meshgrid(axis, axis), axis=-1)[:, :, None]
to_round, to_square = (np.sum((grid - each) ** 2, axis=3).min(axis=2) for each in (rounds, squares))

fig, axes = plt.subplots(1, 2, figsize=(6, 3.6), sharey=True)
axes[0].add_patch(plt.Circle((new[0], new[1]), radius, fill=False, color="C7", lw=1.5))
axes[1].contour(axis, axis, to_round - to_square, [0], colors="C2")
for ax, count in zip(axes, (K, 1), strict=True):
    ax.plot(*rounds.T, "C0o", ms=8)
    ax.plot(*squares.T, "C1s", ms=8)
    ax.plot(*new, "X", color="black", ms=9)
    ax.set(xlim=(0, 5), ylim=(0, 5), xticks=[], yticks=[], xlabel="$x_1$", aspect="equal")
    ax.set_title(f"$K = {count}$", size="medium")
axes[0].set_ylabel("$x_2$")
plt.show()
