from itertools import product

import matplotlib.pyplot as plt
import numpy as np

B = 3
directions = np.array([[1, 0], [0, 1], [0.42, 0.3]])

fig, axes = plt.subplots(1, 3, figsize=(6, 2.4))
for D, ax in enumerate(axes, start=1):
    for corner in product(range(B + 1), repeat=D):
        start = np.array(corner) @ directions[:D]
        for axis in np.flatnonzero(np.array(corner) == 0):
            others = [c for i, c in enumerate(corner) if i != axis]
            faces = [B, B, 0][:axis] + [B, B, 0][axis + 1 : D]
            seen = D < 3 or any(c == f for c, f in zip(others, faces, strict=True))
            line = np.array([start, start + B * directions[axis]])
            ax.plot(*line.T, color="C0", lw=1.3, alpha=1 if seen else 0.15)
    if D == 1:
        ax.plot(range(B + 1), [0] * (B + 1), "|", color="C0", ms=12)
    left = -0.7 if D < 3 else -0.1
    ax.set(xlim=(left, left + 4.5), ylim=(-0.3, 4.2), aspect="equal")
    ax.set_title(f"D = {D}: {B**D} cells")
    ax.axis("off")
plt.show()
