import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Ellipse

import prmlbook as pb

errors = pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 1], [1, 2]])
days = {"Monday": (2, 2), "Tuesday": (2, -1)}
U = np.array([[1, 1], [-1, 1]]) / np.sqrt(2)
lengths = np.sqrt(np.diag(U @ errors.covariance @ U.T))

fig, ax = plt.subplots(figsize=(6, 4.2))
width, height = 2 * lengths
ax.add_patch(Ellipse((0, 0), width, height, angle=45, color="C0", alpha=0.3))
for day, point in days.items():
    r = errors.mahalanobis(point)
    ax.add_patch(Ellipse((0, 0), r * width, r * height, angle=45, color="C0", fill=False))
    ax.plot(*point, "o", color="C1")
    ax.annotate(day, point, (3.5, point[1]), va="center", arrowprops={"arrowstyle": "-"})
for i, tip, place in zip((1, 2), lengths[:, None] * U, [(3.5, 0.5), (-3.6, 2)], strict=True):
    ax.arrow(0, 0, *tip, color="black", head_width=0.12, length_includes_head=True)
    label = rf"$\sqrt{{\lambda_{i}}}\,\mathbf{{u}}_{i}$"
    ax.annotate(label, tip / 2, place, arrowprops={"arrowstyle": "-", "ls": ":"})
ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-4, 5.2), ylim=(-3.3, 3.3), aspect="equal")
ax.set(xticks=[-2, 0, 2], yticks=[-2, 0, 2])
plt.show()
