import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle, Wedge

rng = np.random.default_rng(0)
points = rng.uniform(-1, 1, size=(50_000, 2))
darts = points[np.hypot(*points.T) < 1]
x = np.hypot(*darts.T)
heights, edges = np.histogram(x, bins=10, range=(0, 1), density=True)

fig, (board, ax) = plt.subplots(1, 2, figsize=(6, 3))
board.add_patch(Circle((0, 0), 1, fill=False, ec="black"))
for k in (2, 8):
    ring = Wedge((0, 0), edges[k + 1], 0, 360, width=0.1, fc="C3", alpha=0.6)
    board.add_patch(ring)
board.plot(*darts[:250].T, "o", color="C0", ms=2)
board.set(aspect="equal", xlim=(-1.03, 1.03), ylim=(-1.03, 1.03))
board.axis("off")

colours = ["C3" if k in (2, 8) else "C0" for k in range(10)]
ax.bar(edges[:-1] + 0.05, heights, 0.094, color=colours, alpha=0.6)
ax.plot([0, 1], [0, 2], color="C2")
ax.set_xticks([0, 0.5, 1])
ax.text(0.08, 1.4, "$p(x) = 2x$")
ax.set(xlabel="distance from the centre", ylabel="share of darts ÷ bin width")
plt.show()
