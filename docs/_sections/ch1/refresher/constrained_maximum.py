import matplotlib.pyplot as plt
import numpy as np

points = np.array([[0.8, 1.6], [2, 1], [3.2, 0.4]])
x1 = np.geomspace(0.1, 4.6, 80)

fig, ax = plt.subplots(figsize=(6, 3.6))
for level in (0.5, 1, 2, 3, 4.5):
    ax.plot(x1, level / x1, color="C7", lw=0.9)
ax.plot([0, 4], [2, 0], "C0")
arrow = {"arrowstyle": "-|>", "color": "C1", "lw": 2, "shrinkA": 0}
for point, fill in zip(points, ["white", "C1", "white"], strict=True):
    gradient = point[::-1]
    ax.annotate("", point + 0.35 * gradient, point, arrowprops=arrow)
    ax.plot(*point, "C1o", mfc=fill, ms=8, zorder=4)
ax.text(1.5, 0.62, r"$g(\mathbf{x}) = 0$", color="C0", backgroundcolor="white")
ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(0, 4.6), ylim=(0, 2.5), aspect=1)
ax.set_yticks([0, 1, 2])
plt.show()
