import matplotlib.pyplot as plt
import numpy as np

corners = np.array([[-3, 2.5], [-1, 4.3], [2, 4], [2.6, 1.5], [-3, -4], [3.5, -4]])
path = np.linspace(corners[:-1], corners[1:], 20).reshape(-1, 2)
grid = np.linspace(-6.5, 6.5, 12)
image = np.array([[np.exp(-((path - (a, b)) ** 2).sum(1).min()) for a in grid] for b in grid[::-1]])
x = image.ravel()
side, row = len(image), 2

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.4), width_ratios=[1, 2])
for i, j in np.argwhere(image > 0.02):
    left.add_patch(plt.Rectangle((j, i), 1, 1, color="C0", alpha=image[i, j], lw=0))
left.add_patch(plt.Rectangle((0, row), side, 1, fill=False, color="C1", lw=1.5))
edges = np.arange(side + 1)
left.hlines(edges, 0, side, color="C7", lw=0.3)
left.vlines(edges, 0, side, color="C7", lw=0.3)
left.set(title="image", aspect=1, xlim=(-0.2, side + 0.2), ylim=(side + 0.2, -0.2))
left.axis("off")
right.stairs(x, np.arange(len(x) + 1) + 0.5, fill=True, color="C0")
right.axvspan(row * side + 0.5, (row + 1) * side + 0.5, fill=False, color="C1", lw=1.5)
right.set(title="vector", xlabel="$i$", ylabel="$x_i$", ylim=(0, 1.05), yticks=[0, 1])
right.set_xticks([1, 48, 96, 144])
plt.show()
