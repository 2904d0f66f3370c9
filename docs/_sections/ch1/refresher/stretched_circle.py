import matplotlib.pyplot as plt
import numpy as np

A = np.array([[5, 2], [2, 2]])
u1, u2 = np.array([[2, 1], [-1, 2]]) / np.sqrt(5)
angle = np.linspace(0, 2 * np.pi, 121)
circle = np.array([np.cos(angle), np.sin(angle)])

fig, ax = plt.subplots(figsize=(6, 3.4))
ax.plot(*circle, "C0--", lw=1.2)
ax.plot(*(A @ circle), "C1", lw=1.5)
for tip, colour in [(A @ u1, "C1"), (u1, "C0"), (u2, "C0")]:
    arrow = {"arrowstyle": "-|>", "color": colour, "lw": 2}
    ax.annotate("", tip, (0, 0), arrowprops=arrow | {"shrinkA": 0, "shrinkB": 0})
ax.text(1.1, 0, r"$\mathbf{u}_1$", color="C0")
ax.text(-0.9, 1.2, r"$\mathbf{u}_2$", color="C0")
ax.text(2.6, 2.5, r"$\mathbf{A}\mathbf{u}_1$", color="C1")
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect=1)
plt.show()
