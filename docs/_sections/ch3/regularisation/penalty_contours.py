import matplotlib.pyplot as plt
import numpy as np

angle = np.linspace(0, 2 * np.pi, 97)
circle = np.array([np.cos(angle), np.sin(angle)])

fig, axes = plt.subplots(1, 4, figsize=(6, 2.1), sharey=True)
for ax, q in zip(axes, (0.5, 1, 2, 4), strict=True):
    contour = circle / (abs(circle) ** q).sum(axis=0) ** (1 / q)  # the sum of |w|^q is 1
    ax.axhline(0, color="C7", lw=0.6)
    ax.axvline(0, color="C7", lw=0.6)
    ax.plot(*contour, "C0")
    for size in (1 / 3, 2 / 3):
        ax.plot(*(size * contour), "C0", lw=0.9)
    ax.set(title=f"$q = {q}$", xlabel="$w_0$", xticks=[], yticks=[], aspect="equal")
axes[0].set_ylabel("$w_1$")
plt.show()
