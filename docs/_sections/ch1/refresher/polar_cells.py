import matplotlib.pyplot as plt
import numpy as np

step = np.pi / 8
fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3))
for i in range(4):
    for j in range(4):
        arc = np.linspace(j * step, (j + 1) * step, 6)
        r, theta = np.repeat([i, i + 1], 6), np.concatenate([arc, arc[::-1]])
        colour = {(1, 1): "C0", (3, 1): "C1"}.get((i, j), "none")
        style = {"facecolor": colour, "edgecolor": "C7", "lw": 0.8}
        left.fill(r, theta, **style)
        right.fill(r * np.cos(theta), r * np.sin(theta), **style)
left.set(xlabel="$r$", ylabel=r"$\theta$", xticks=range(5), box_aspect=1)
left.set_yticks([0, np.pi / 4, np.pi / 2], ["$0$", r"$\pi/4$", r"$\pi/2$"])
right.set(xlabel="$x_1$", ylabel="$x_2$", xticks=range(5), aspect=1)
plt.show()
