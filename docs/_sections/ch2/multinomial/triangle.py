import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

m = np.array([4, 2, 0])
estimate = m / m.sum()
prediction = np.array(pb.Dirichlet(alpha=[1, 1, 1]).update(counts=m).mean, dtype=float)

fig, (space, flat) = plt.subplots(1, 2, figsize=(6, 3))
tips = np.array([[-0.55, -0.45], [0.95, -0.1], [0, 0.9]])  # the unit vectors, projected
for k, tip in enumerate(tips, start=1):
    space.plot(*np.transpose([0 * tip, tip]), ":", color="C7")
    space.annotate("", 1.35 * tip, tip, arrowprops={"arrowstyle": "->", "color": "C7"})
    space.text(*1.5 * tip, rf"$\mu_{k}$", ha="center", va="center")
space.set(xlim=(-1, 1.6), ylim=(-0.85, 1.5))

corners = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
flat.text(0, -0.06, "coffee", ha="center", va="top")
flat.text(1, -0.06, "tea", ha="center", va="top")
flat.text(0.5, 0.91, "juice", ha="center")
flat.set(xlim=(-0.2, 1.2), ylim=(-0.2, 1.05))

for ax, points in ((space, tips), (flat, corners)):
    ax.fill(*points.T, color="C0", alpha=0.15)
    ax.fill(*points.T, fill=False, edgecolor="C0")
    ax.plot(*estimate @ points, "x", color="C1", ms=8, mew=2)
    ax.plot(*prediction @ points, "o", color="C2")
    ax.set_aspect("equal")
    ax.axis("off")
plt.show()
