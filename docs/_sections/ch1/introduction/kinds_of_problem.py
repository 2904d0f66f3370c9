import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(3)
groups = [rng.normal(centre, 0.5, (14, 2)) for centre in ([-1.3, -0.6], [1.3, 0.6])]

fig, axes = plt.subplots(2, 2, figsize=(6, 4.6))
classes, regression, clusters, density = axes.flat

for group, style in zip(groups, ["C0o", "C2^"], strict=True):
    classes.plot(*group.T, style, ms=5)
    clusters.plot(*group.T, "C7o", ms=4)
    clusters.add_patch(plt.Circle(group.mean(axis=0), 1.3, fill=False, color="C1", lw=2))
classes.axline((0, 0), (-0.6, 1.3), color="C1")
for ax, title in [(classes, "classification"), (clusters, "clustering")]:
    ax.set(title=title, xlabel="$x_1$", ylabel="$x_2$", xlim=(-3.3, 3.3), ylim=(-2.3, 2.3))

x, grid = np.concatenate(groups)[:, 0], np.linspace(-3, 3, 80)
t = np.tanh(x) + rng.normal(0, 0.25, len(x))
regression.plot(x, t, "C0o", ms=4)
regression.plot(grid, np.tanh(grid), "C1")
regression.set(title="regression", xlabel="$x$", ylabel="$t$")

density.plot(x, np.zeros(len(x)), "C7|", ms=12)
bumps = np.exp(-(((grid[:, None] - x) / 0.4) ** 2) / 2) / (0.4 * np.sqrt(2 * np.pi))
density.plot(grid, bumps.mean(axis=1), "C1")
density.set(title="density estimation", xlabel="$x$", ylabel="$p(x)$")

for ax in axes.flat:
    ax.set(xticks=[], yticks=[])
plt.show()
