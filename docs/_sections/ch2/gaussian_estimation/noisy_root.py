import matplotlib.pyplot as plt
import numpy as np

theta = np.linspace(-3, 3, 70)
f = np.tanh(theta) + theta / 5
z = f + np.random.default_rng(0).normal(0, 0.45, size=len(theta))

fig, ax = plt.subplots()
ax.axhline(0, color="C7", lw=0.8)
ax.plot(theta, z, "o", color="C0", ms=3.5)
ax.plot(theta, f, "C1", label=r"$f(\theta)$")
for side in (-1, 1):
    arrow = {"arrowstyle": "->", "color": "C2", "lw": 2}
    ax.annotate("", (side, -0.4 * side), (2.5 * side, -0.4 * side), arrowprops=arrow)
ax.set_xticks([0], [r"$\theta^{\star}$"])
ax.set_xlabel(r"$\theta$", loc="right")
ax.set(ylabel="$z$", yticks=[0])
ax.grid(axis="x", ls=":")
ax.legend(loc="upper left")
plt.show()
