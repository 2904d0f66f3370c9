import matplotlib.pyplot as plt
import numpy as np

A = np.array([[5, 2], [2, 2]])
angle = np.linspace(0, 2 * np.pi, 121)
circle = np.column_stack([np.cos(angle), np.sin(angle)])
contour = circle @ np.linalg.inv(np.linalg.cholesky(A))  # the form is 1

fig, ax = plt.subplots(figsize=(6, 3.4))
for size in (0.5, 1, 1.5):
    ax.plot(*(size * contour).T, color="C7", lw=0.9)
arrow = {"arrowstyle": "-|>", "color": "C1", "lw": 1.8, "shrinkA": 0}
for x in contour[:-1:15]:
    ax.annotate("", x + 0.2 * (2 * A @ x), x, arrowprops=arrow)
ax.plot(0, 0, "o", color="black", ms=4)
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect=1)
ax.set(xlim=(-2, 2), ylim=(-1.5, 1.5), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
plt.show()
