import matplotlib.pyplot as plt
import numpy as np

grid = np.linspace(0.001, 1, 70)
p1, p2 = np.meshgrid(grid, grid)
H = -p1 * np.log(p1) - p2 * np.log(p2)
points = np.array([[0.3, 0.7], [0.5, 0.5], [0.7, 0.3]])
gradients = -np.log(points) - 1

fig, ax = plt.subplots(figsize=(6, 4.4))
levels = np.log(2) - 0.096 * np.arange(4, -1, -1)
ax.contour(p1, p2, H, levels, colors="C7", linewidths=0.9)
ax.plot([0, 1], [1, 0], "C0")
arrow = {"arrowstyle": "-|>", "color": "C1", "linewidth": 2, "shrinkA": 0}
for point, gradient in zip(points, gradients, strict=True):
    ax.annotate("", point + 0.27 * gradient, point, arrowprops=arrow)
    ax.plot(*point, "C1o")
ax.plot(1 / np.e, 1 / np.e, "x", color="black")
ax.text(0.22, 0.87, "$p_1 + p_2 = 1$", color="C0", backgroundcolor="white")
ax.set(xlabel="$p_1$", ylabel="$p_2$", xlim=(0, 1), ylim=(0, 1), aspect=1)
ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
plt.show()
