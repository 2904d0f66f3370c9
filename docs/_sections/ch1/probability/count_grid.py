import matplotlib.pyplot as plt
from matplotlib.patches import Rectangle

fig, ax = plt.subplots(figsize=(6, 3.2))
ax.add_patch(Rectangle((3, 0), 1, 3, color="C0", alpha=0.25, lw=0))
ax.add_patch(Rectangle((0, 1), 5, 1, color="C3", alpha=0.25, lw=0))
ax.vlines(range(6), 0, 3, color="C7", lw=1)
ax.hlines(range(4), 0, 5, color="C7", lw=1)
ax.add_patch(Rectangle((3, 1), 1, 1, fill=False, ec="black", lw=2, zorder=3))
ax.plot([3, 3, 4, 4], [3.1, 3.2, 3.2, 3.1], color="C0")
ax.plot([5.1, 5.2, 5.2, 5.1], [1, 1, 2, 2], color="C3")
for x, y, label in [
    (3.5, 1.5, "$n_{ij}$"),
    (3.5, 3.5, "$c_i$"),
    (5.55, 1.5, "$r_j$"),
    (3.5, -0.35, "$X = x_i$"),
    (-0.7, 1.5, "$Y = y_j$"),
]:
    ax.text(x, y, label, ha="center", va="center", size="large")
ax.set(xlim=(-1.4, 6), ylim=(-0.7, 3.8), aspect="equal")
ax.axis("off")
plt.show()
