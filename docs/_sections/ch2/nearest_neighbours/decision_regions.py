import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(1)
centres = np.array([[-1, -0.6], [1, -0.6], [0, 1]])
t = np.arange(200) % 3
x = centres[t] + rng.normal(0, 0.7, (len(t), 2))
counts = [1, 3, 31]

axis = np.linspace(-1.5, 1.5, 70)
grid = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)

fig, axes = plt.subplots(1, 3, figsize=(6, 2.5), sharey=True)
for ax, K in zip(axes, counts, strict=True):
    chosen = pb.NearestNeighbours(x, neighbours=K).classify(grid, t).reshape(len(axis), -1)
    for k, marker in enumerate("os^"):
        ax.contourf(axis, axis, chosen == k, [0.5, 1.5], colors=f"C{k}", alpha=0.25)
        ax.plot(*x[t == k].T, marker, color=f"C{k}", ms=2.6, mew=0)
    ax.set(
        xlim=axis[[0, -1]], ylim=axis[[0, -1]], xticks=[], yticks=[], xlabel="$x_1$", aspect="equal"
    )
    ax.set_title(f"$K = {K}$", size="medium")
axes[0].set_ylabel("$x_2$")
plt.show()
